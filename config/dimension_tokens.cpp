#include "config/dimension_tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "config/lengths.hpp"
#include "config/names.hpp"

namespace vitrine::config {
namespace {

// Each word stands between spaces.
constexpr auto words_for_sides = std::to_array<std::pair<Side, std::string_view>>({
    {&Measurement::height,
     " h ht hgt height high tall haut hauteur höhe hoogte alto alt altura altezza "},
    {&Measurement::width,
     " w wd width wide b breadth larg largeur breite breedte ancho larghezza "},
    {&Measurement::depth,
     " d dp depth deep t th thickness thick p prof profondeur tiefe diepte fondo profondità "},
    {&Measurement::length, " l lg length long longueur länge lengte largo lunghezza "},
    {&Measurement::diameter, " diam dia diameter dm ø diamètre durchmesser diámetro diametro "},
});
constexpr auto words_for_parts = std::to_array<std::pair<Measurement::Part, std::string_view>>({
    {Measurement::Part::image,
     " image sight plate platemark block composition comp painted picture "},
    {Measurement::Part::whole,
     " overall whole object unframed unmounted canvas support panel stretcher painting total "},
    {Measurement::Part::sheet, " sheet paper leaf page folio "},
    {Measurement::Part::surround,
     " frame framed mount mounted mounting mat matted base pedestal plinth stand case crate "
     "storage rim foot mouth lid cadre encadré rahmen gerahmt lijst marco cornice "},
});
constexpr std::string_view negations = " without excluding excl no sans ohne zonder sin senza ";
constexpr std::string_view inclusions = " with including incl ";
constexpr std::string_view idle_words =
    " about approx approximately c ca circa max maximum greatest confirmed and at of in the size "
    "dimensions weight wt ";
constexpr std::string_view other_units =
    " g gr grams kg lb lbs oz ozt dwt ton tons min mins minutes sec seconds hr hours px pixels dpi "
    "parts pieces panels pages sheets ";

bool is_among(std::string_view words, std::string_view word) {
  return words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

bool is_figure(char c) {
  return c >= '0' && c <= '9';
}

bool is_in_word(char c) {
  return (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
}

class DimensionScanner {
 public:
  explicit DimensionScanner(std::string_view text) : rest_(text) {}

  std::vector<DimensionToken> scan() && {
    using enum DimensionToken::Type;
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (is_figure(c) || (c == '.' && rest_.size() > 1 && is_figure(rest_[1]))) {
        read_number();
      } else if (is_in_word(c)) {
        read_word(take_word());
      } else {
        constexpr std::array types{stop, stop, stop, stop, comma, times, open, open, close, close};
        if (const std::size_t mark = std::string_view(";\n|/,*([)]").find(c); mark < types.size()) {
          tokens_.push_back({types.at(mark)});
        }
        rest_.remove_prefix(1);
      }
    }
    return std::move(tokens_);
  }

 private:
  /// With its full stop. The x of "20cmx30cm" is a word of its own.
  std::string_view take_word() {
    std::size_t length = std::ranges::find_if_not(rest_, is_in_word) - rest_.begin();
    length -=
        length > 1 && rest_[length - 1] == 'x' && is_unit_of_length(rest_.substr(0, length - 1))
            ? 1
            : 0;
    const std::string_view word = rest_.substr(0, length);
    rest_.remove_prefix(length + (word != "x" && rest_.substr(length).starts_with('.') ? 1 : 0));
    return word;
  }

  std::string_view take_amount() {
    const auto end_of = [&](std::size_t start, std::string_view characters) {
      return std::min(rest_.find_first_not_of(characters, start), rest_.size());
    };
    std::size_t end = end_of(0, "0123456789.,/-");
    const std::size_t after_space = end_of(end, " ");
    const std::size_t slash = end_of(after_space, "0123456789");
    if (slash > after_space && rest_.substr(slash).starts_with('/')) {
      end = end_of(slash + 1, "0123456789");
    }
    end = rest_.find_last_of("0123456789", end - 1) + 1;
    const std::string_view amount = rest_.substr(0, end);
    rest_.remove_prefix(end_of(end, " "));
    return amount;
  }

  void read_number() {
    DimensionToken number{.amount = parse_amount(take_amount()), .unit = unit_ahead_};
    const std::string_view before = rest_;
    std::string_view unit = take_word();
    if (unit.empty()) {
      unit = before.substr(0, before.starts_with("''") ? 2 : 1);
      rest_ = before.substr(unit.size());
    }
    if (is_among(other_units, unit)) {
      if (!tokens_.empty() && tokens_.back().type == DimensionToken::Type::comma) {
        tokens_.pop_back();  // the weight's own
      }
      return;
    }
    if (const std::optional<double> metres = metres_in(unit)) {
      number.unit = *metres;
    } else {
      rest_ = before;
    }
    DimensionToken* feet = tokens_.empty() ? nullptr : &tokens_.back();
    if (feet != nullptr && feet->amount && feet->unit == metres_in("ft") && number.amount &&
        number.unit == metres_in("in")) {
      *feet = {.amount = *feet->amount * 12 + *number.amount, .unit = number.unit};
    } else {
      tokens_.push_back(number);
    }
  }

  void read_word(std::string_view word) {
    using enum DimensionToken::Type;
    const auto has_word = [&](const auto& each) { return is_among(each.second, word); };
    const auto* const named_side = std::ranges::find_if(words_for_sides, has_word);
    const auto* const named_part = std::ranges::find_if(words_for_parts, has_word);
    if (word == "x" || word == "by") {
      tokens_.push_back({times});
    } else if (named_side != words_for_sides.end()) {
      tokens_.push_back({.type = side,
                         .side = named_side->first,
                         .follows_number = is_among(" high tall wide deep thick long ", word)});
    } else if (word == "cm" || word == "mm" || word == "inches") {
      unit_ahead_ = metres_in(word).value_or(0);
      for (auto each = tokens_.rbegin(); each != tokens_.rend() && each->type != stop; ++each) {
        each->unit = each->unit == 0 ? unit_ahead_ : each->unit;
      }
    } else if (named_part != words_for_parts.end()) {
      Measurement::Part meant = named_part->first;
      if (meant == Measurement::Part::surround && is_among(negations, previous_word_)) {
        meant = Measurement::Part::whole;
      } else if (is_among(inclusions, previous_word_) &&
                 is_among(" base pedestal stand lid ", word)) {
        meant = Measurement::Part::other;
      }
      tokens_.push_back({.type = part, .part = meant});
    } else if (!is_among(idle_words, word) && !is_among(negations, word)) {
      tokens_.push_back({part});
    }
    previous_word_ = word == "the" ? previous_word_ : word;
  }

  std::string_view rest_;
  std::string_view previous_word_;
  double unit_ahead_ = 0;  // as in "cm 44,5 x 39"
  std::vector<DimensionToken> tokens_;
};

}  // namespace

std::vector<DimensionToken> dimension_tokens(std::string_view text) {
  std::string plain = lower_case(as_typed(text));
  for (const auto& [sign, word] :
       {std::pair("×", " x "), {"✕", " x "}, {"Ø", " diam "}, {"⌀", " diam "}, {"–", "-"}}) {
    for (std::size_t at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at)) {
      plain.replace(at, std::string_view(sign).size(), word);
    }
  }
  // "HxWxD" is three words.
  for (std::size_t at = 1; at + 1 < plain.size(); ++at) {
    constexpr std::string_view initials = "hwdlbt";
    if (plain[at] == 'x' && initials.find(plain[at - 1]) != initials.npos &&
        initials.find(plain[at + 1]) != initials.npos) {
      plain[at] = '*';
    }
  }
  return DimensionScanner(plain).scan();
}

}  // namespace vitrine::config
