#include "exhibits/maths/formula/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "exhibits/maths/formula/characters.hpp"
#include "exhibits/maths/formula/reading.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::size_t longest_known_word = 10;

struct LongSymbol {
  std::string_view written;
  std::string_view meant;
  Token::Style style = Token::Style::plain;
};

// clang-format off
constexpr auto long_symbols = std::to_array<LongSymbol>({
    {"**", "^"}, {"<=", "<="}, {">=", ">="}, {"=<", "=<"}, {"==", "="}, {":=", "="}, {"!=", "!="},
    {"&&", "and"}, {";", ","}, {"√", "√"}, {"⟨", "(", Token::Style::angled},
    {"·", "*", Token::Style::dot}, {"×", "*", Token::Style::cross}, {cases_begin, "cases"},
    {cases_row, "row"}, {cases_end, "end"}});
// clang-format on

std::string in_lower_case(std::string_view word) {
  std::string lower(word);
  for (char& c : lower) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return lower;
}

bool starts_greek_letter(char c) {
  return c == '\xCE' || c == '\xCF';
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, const Parameters& declared, const Reading& reading)
      : plain_(plain_text(text)), declared_(declared), reading_(reading) {}

  std::vector<Token> run() {
    while (next_ < plain_.bytes.size()) {
      if (peek() == ' ') {
        ++next_;
      } else if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
        number();
      } else if (is_letter(peek()) || starts_greek_letter(peek())) {
        word();
      } else {
        symbol();
      }
    }
    take(Token::Kind::end, "", 0);
    return tokens_;
  }

 private:
  std::string_view rest() const { return std::string_view(plain_.bytes).substr(next_); }
  char peek(std::size_t ahead = 0) const { return ahead < rest().size() ? rest()[ahead] : '\0'; }

  [[noreturn]] void fail(const std::string& message) const {
    throw FormulaError(message, plain_.positions[next_]);
  }

  void take(Token::Kind kind, std::string_view text, std::size_t length, double value = 0) {
    tokens_.push_back({kind, std::string(text), plain_.positions[next_], value});
    next_ += length;
  }

  void number() {
    // As in LaTeX, \frac12 is a half.
    const std::size_t count = tokens_.size();
    const bool one_digit =
        (count >= 1 && tokens_[count - 1].is("\\")) ||
        (count >= 2 && tokens_[count - 2].is("\\") && !tokens_[count - 1].is("{"));
    const std::string_view text = one_digit ? rest().substr(0, 1) : rest();
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc()) {
      fail("this number is too large or too small; keep it between 1e-300 and 1e300");
    }
    const auto length = static_cast<std::size_t>(end - text.data());
    take(Token::Kind::number, text.substr(0, length), length, value);
  }

  void symbol() {
    for (const auto& [written, meant, style] : long_symbols) {
      if (rest().starts_with(written)) {
        take(Token::Kind::symbol, meant, written.size());
        tokens_.back().style = style;
        return;
      }
    }
    if (std::string_view("+-*/^_()[]{}|,=<>\\:&").find(peek()) == std::string_view::npos) {
      fail(fmt::format("'{}' has no meaning in a formula; remove it", peek()));
    }
    take(Token::Kind::symbol, rest().substr(0, 1), 1);
  }

  /// The longest function, spelt-out Greek letter or declared name here, else one letter.
  std::size_t word_length(std::string_view text) const {
    std::size_t best = starts_greek_letter(text[0]) ? 2 : 1;
    for (std::size_t length = 2; length <= std::min(longest_known_word, text.size()); ++length) {
      const std::string lower = in_lower_case(text.substr(0, length));
      const bool digit_is_argument = is_digit(lower.back()) && text.substr(length, 1) != "(";
      if ((find_function(lower) != nullptr && !digit_is_argument) ||
          greek_letter_or_same(lower) != lower) {
        best = length;
      }
    }
    for (const auto& [name, value] : declared_) {
      best = text.starts_with(name) ? std::max(best, name.size()) : best;
    }
    for (const auto& [name, object] : reading_.objects) {
      best = text.starts_with(name) ? std::max(best, name.size()) : best;
    }
    return best;
  }

  /// Keeps a misspelt or unknown function from passing as a product of new parameters.
  void refuse_unknown_function() const {
    const std::string_view run =
        rest().substr(0, std::ranges::find_if_not(rest(), is_letter) - rest().begin());
    if (run.size() < 3 || peek(run.size()) != '(') {
      return;
    }
    int strangers = 0;
    for (std::size_t i = 0; i < run.size();) {
      const std::string_view piece = run.substr(i, word_length(rest().substr(i)));
      const bool familiar = piece.size() > 1 || declared_.contains(piece) ||
                            reading_.objects.contains(piece) ||
                            std::string_view("xyzXYZ").find(piece) != std::string_view::npos;
      strangers += familiar ? 0 : 1;
      if (!familiar && (strangers >= 3 || (i + 1 == run.size() && i > 2 && strangers == 1))) {
        fail(
            fmt::format("'{}' is not a known function; check its spelling, or put * between "
                        "letters that are multiplied",
                        run));
      }
      i += piece.size();
    }
  }

  std::string subscript() {
    if (peek() != '_') {
      return "";
    }
    const bool braced = peek(1) == '{';
    next_ += braced ? 2 : 1;
    std::string text = "_";
    while (is_digit(peek()) || (is_letter(peek()) && (braced || text.size() == 1))) {
      text += plain_.bytes[next_++];
      if (!braced && is_letter(text.back())) {
        break;
      }
    }
    if (text.size() == 1 || (braced && peek() != '}')) {
      fail("a subscript is made of letters or digits; write it like a_1 or a_{12}");
    }
    next_ += braced ? 1 : 0;
    return text;
  }

  void word() {
    if (next_ == 0 || !is_letter(plain_.bytes[next_ - 1])) {
      if (rest().starts_with("and ") && !tokens_.empty()) {
        return take(Token::Kind::symbol, "and", 3);
      }
      if (constexpr std::string_view otherwise = "otherwise"; rest().starts_with(otherwise)) {
        return take(Token::Kind::symbol, otherwise, otherwise.size());
      }
      refuse_unknown_function();
    }
    const std::string written(rest().substr(0, word_length(rest())));
    const KnownFunction* function = find_function(in_lower_case(written));
    if (function != nullptr && !declared_.contains(written)) {
      take(Token::Kind::function, function->name, written.size());
      return base_of_logarithm();
    }
    take(Token::Kind::name, written, written.size());
    const std::string lowered = subscript();
    resolve(tokens_.back(), written + lowered);
    if (is_digit(peek()) && lowered.empty()) {
      fail(fmt::format("a digit straight after '{0}' is unclear; write {0}^{1}, {1}{0} or {0}_{1}",
                       written, peek()));
    }
  }

  /// `log2(x)` and `log10(x)` are what programs call them; `log2x` is the logarithm of 2x.
  void base_of_logarithm() {
    if (tokens_.back().text == "log" && (rest().starts_with("2(") || rest().starts_with("10("))) {
      take(Token::Kind::symbol, "_", 0);
    }
  }

  void resolve(Token& token, const std::string& written) const {
    if (reading_.objects.contains(written)) {
      token.text = written;
      return;
    }
    const std::string exact = standard_spelling(written);
    const std::string lower = standard_spelling(in_lower_case(written));
    const bool is_reserved =
        lower == "π" ||
        (lower.size() == 1 && std::string_view("xyzuvte").find(lower) != std::string_view::npos);
    for (const std::string& spelling : {exact, lower}) {
      for (const auto& [name, value] : declared_) {
        if (standard_spelling(name) == spelling) {
          token.text = name;
          return;
        }
      }
    }
    token.text = is_reserved ? lower : exact;
    if (token.text == "π" || token.text == "e") {
      token.kind = Token::Kind::constant;
    }
  }

  PlainText plain_;
  const Parameters& declared_;
  const Reading& reading_;
  std::size_t next_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, const Parameters& declared) {
  return tokenize(text, declared, {});
}

std::vector<Token> tokenize(std::string_view text, const Parameters& declared,
                            const Reading& reading) {
  return Tokenizer(text, declared, reading).run();
}

}  // namespace vitrine::exhibits::maths
