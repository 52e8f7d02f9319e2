#include "exhibits/maths/formula/characters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

struct Character {
  char32_t code;
  std::string_view bytes;
};

// clang-format off
constexpr auto symbol_meanings = std::to_array<std::pair<std::u32string_view, std::string_view>>({
    {U"−–—‐‑﹣", "-"}, {U"∗\u2062", "*"}, {U"·⋅∙•", "·"}, {U"×⨯", "×"},
    {U"÷∕⁄", "/"}, {U"≤⩽≦", "<="}, {U"≥⩾≧", ">="},
    {U"≠", "!="}, {U"∇", " grad "}, {U"îı", " i "}, {U"ĵȷ", " j "}, {U"\u0302\u20d7", " "},
    {U"∣│‖", "|"}, {U"⟨〈", "⟨"}, {U"⟩〉", ")"}, {U"⌊", " floor("}, {U"⌈", " ceil("}, {U"⌋⌉", ")"},
    {U"√", "√"}, {U"∛", " cbrt "}, {U"½", "(1/2)"}, {U"⅓", "(1/3)"}, {U"⅔", "(2/3)"},
    {U"¼", "(1/4)"}, {U"¾", "(3/4)"}, {U"°", "(pi/180)"}, {U"ℯⅇ", "e"}, {U"ℎ", "h"}, {U"ˆ", "^"},
    {U"ϕ𝜑𝜙", "φ"}, {U"ϑ𝜃", "θ"}, {U"ϵ", "ε"}, {U"µ", "μ"}, {U"𝜋", "π"}, {U"∧", "&&"},
    {U"$\t\r\n\u00a0\u2002\u2003\u2005\u2009\u200a\u200b\u202f\u2061\u3000\ufeff", " "}});

constexpr auto command_meanings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cdot", "·"}, {"times", "×"}, {"div", "/"}, {"le", "<="}, {"leq", "<="}, {"leqslant", "<="},
    {"ge", ">="}, {"geq", ">="}, {"geqslant", ">="}, {"lt", "<"}, {"gt", ">"}, {"vert", "|"},
    {"lvert", " abs("}, {"rvert", ")"}, {"langle", "⟨"}, {"rangle", ")"}, {"lfloor", " floor("},
    {"rfloor", ")"}, {"lceil", " ceil("}, {"rceil", ")"}, {"sqrt", "√"}, {"frac", "\\"},
    {"dfrac", "\\"}, {"tfrac", "\\"}, {"left", " "}, {"right", " "}, {"big", " "}, {"Big", " "},
    {"bigl", " "}, {"bigr", " "}, {"quad", " "}, {"qquad", " "}, {"displaystyle", " "},
    {"land", "&&"}, {"ne", "!="}, {"neq", "!="}, {"nabla", " grad "}, {"imath", " i "},
    {"jmath", " j "}, {"Vert", "|"}, {"lVert", " abs("}, {"rVert", ")"}});

/// These only dress what follows them.
constexpr auto styling_commands = std::to_array<std::string_view>({
    "mathbf", "boldsymbol", "bm", "mathit", "vec", "hat", "overrightarrow"});
// clang-format on

constexpr std::u32string_view raised_forms = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᶻᵗᵘᵛᵃᵇᐟ";
constexpr std::string_view raised_meanings = "0123456789+-()nxyztuvab/";

std::vector<Character> decode_characters(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    if (characters.size() == max_formula_length) {
      throw FormulaError(
          fmt::format("the formula is longer than {} characters; shorten it", max_formula_length),
          max_formula_length + 1);
    }
    const auto lead = static_cast<unsigned char>(text[0]);
    const int ones = std::countl_one(lead);
    const std::string_view bytes = text.substr(0, std::max(ones, 1));
    bool valid = ones == 0 || (ones >= 2 && ones <= 4 && std::cmp_equal(bytes.size(), ones));
    char32_t code = lead & (0x7FU >> ones);
    for (const char byte : bytes.substr(1)) {
      valid = valid && (byte & 0xC0) == 0x80;
      code = code << 6 | (byte & 0x3F);
    }
    if (!valid) {
      throw FormulaError("this is not UTF-8 text; save it as UTF-8", characters.size() + 1);
    }
    characters.push_back({code, bytes});
    text.remove_prefix(bytes.size());
  }
  return characters;
}

std::optional<std::string> meaning_of(const Character& character) {
  const char32_t code = character.code;
  for (const auto& [forms, meaning] : symbol_meanings) {
    if (forms.find(code) != std::u32string_view::npos) {
      return std::string(meaning);
    }
  }
  if ((code >= ' ' && code <= '~') || (code >= U'Α' && code <= U'Ω') ||
      (code >= U'α' && code <= U'ω')) {
    return std::string(character.bytes);
  }
  if (code >= U'𝐀' && code <= U'𝚣') {  // thirteen styles of A to Z and a to z
    const char32_t letter = (code - U'𝐀') % 52;
    return std::string(1, static_cast<char>(letter < 26 ? 'A' + letter : 'a' + letter - 26));
  }
  if (code >= U'！' && code <= U'～' && code != U'＼') {
    return std::string(1, static_cast<char>(code - U'！' + '!'));
  }
  return std::nullopt;
}

class TextFlattener {
 public:
  explicit TextFlattener(std::string_view text) : characters_(decode_characters(text)) {}

  PlainText flatten() {
    while (next_ < characters_.size()) {
      start_ = next_ + 1;
      if (peek() == '\\') {
        command();
      } else if (!braces_.empty() && (peek() == '{' || peek() == '}')) {
        brace_in_style();
      } else if (raised_forms.find(peek()) != std::u32string_view::npos) {
        script("^(", raised_forms, ")");
      } else if (peek() >= U'₀' && peek() <= U'₉') {
        script("_{", lowered_digits, "}");
      } else if (const auto meaning = meaning_of(characters_[next_])) {
        emit(*meaning);
        ++next_;
      } else {
        refuse_character();
      }
    }
    plain_.positions.push_back(characters_.size() + 1);
    return plain_;
  }

 private:
  static constexpr std::u32string_view lowered_digits = U"₀₁₂₃₄₅₆₇₈₉";

  char32_t peek() const { return next_ < characters_.size() ? characters_[next_].code : 0; }

  void emit(std::string_view bytes) {
    plain_.bytes += bytes;
    plain_.positions.resize(plain_.bytes.size(), start_);
  }

  [[noreturn]] void refuse_character() const {
    if (peek() < ' ') {
      throw FormulaError(
          "there is a control character here; in a TOML file, put a formula with "
          "backslashes in single quotes",
          start_);
    }
    throw FormulaError(
        fmt::format("'{}' has no meaning in a formula; remove it", characters_[next_].bytes),
        start_);
  }

  void script(std::string_view open, std::u32string_view forms, std::string_view close) {
    emit(open);
    for (; forms.find(peek()) != std::u32string_view::npos; ++next_) {
      emit(raised_meanings.substr(forms.find(peek()), 1));
    }
    emit(close);
  }

  std::string word() {
    std::string letters;
    for (; peek() < 128 && is_letter(static_cast<char>(peek())); ++next_) {
      letters += static_cast<char>(peek());
    }
    return letters;
  }

  void skip_spaces() {
    while (peek() == ' ') {
      ++next_;
    }
  }

  std::string braced_word() {
    ++next_;
    skip_spaces();
    std::string name = word();
    skip_spaces();
    if (peek() != '}') {
      throw FormulaError("only a name can go in these braces; close them here", next_ + 1);
    }
    ++next_;
    return name;
  }

  /// The braces of a styling command are dropped with it, so that \mathbf{r}(t) is r(t).
  void brace_in_style() {
    if (peek() == '{') {
      braces_.push_back(true);
      emit("{");
    } else {
      emit(braces_.back() ? "}" : "");
      braces_.pop_back();
    }
    ++next_;
  }

  void environment(bool begins) {
    if (const std::string name = braced_word(); name != "cases" && name != "dcases") {
      throw FormulaError(fmt::format("'{}' is not a known environment; use cases", name), start_);
    }
    open_cases_ += begins ? 1 : -1;
    emit(begins ? cases_begin : cases_end);
  }

  /// A fraction is left as a lone backslash, for the parser.
  void command() {
    ++next_;
    const std::string name = word();
    if (name.empty()) {  // spacing, a brace, a bar, or the marks round displayed mathematics
      emit(peek() == '|' ? "|" : peek() == '\\' && open_cases_ > 0 ? cases_row : " ");
      next_ += peek() == '{' || peek() == '}' ? 0 : 1;
      return;
    }
    if ((name == "operatorname" || name == "mathrm" || name == "text") && peek() == '{') {
      const std::string said = braced_word();
      return emit(said == "for" || said == "when" ? " if "
                  : said == "else"                ? " otherwise "
                                                  : " " + said + " ");
    }
    if ((name == "begin" || name == "end") && peek() == '{') {
      return environment(name == "begin");
    }
    if (std::ranges::count(styling_commands, name) > 0) {
      skip_spaces();
      if (peek() == '{') {
        braces_.push_back(false);
        ++next_;
      }
      return emit(" ");
    }
    if ((name == "left" || name == "right") && peek() == '|') {
      ++next_;
      return emit(name == "left" ? " abs(" : ")");
    }
    for (const auto& [known, meaning] : command_meanings) {
      if (known == name) {
        return emit(meaning);
      }
    }
    if (find_function(name) == nullptr && greek_letter_or_same(name) == name) {
      throw FormulaError(fmt::format("'\\{}' is not a known command; write it another way", name),
                         start_);
    }
    emit(" " + name + (peek() == '_' ? "" : " "));
  }

  std::vector<Character> characters_;
  std::size_t next_ = 0;
  std::size_t start_ = 1;
  PlainText plain_;
  std::vector<bool> braces_;  // open within a styling command: whether each is kept
  int open_cases_ = 0;
};

}  // namespace

PlainText plain_text(std::string_view text) {
  return TextFlattener(text).flatten();
}

}  // namespace vitrine::exhibits::maths
