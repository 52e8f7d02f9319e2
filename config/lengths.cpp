#include "config/lengths.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "config/names.hpp"
#include "config/numbers.hpp"
#include "config/replacing.hpp"

namespace vitrine::config {
namespace {

constexpr double inch = 0.0254;
constexpr double foot = 12 * inch;

struct Quantity {
  double amount = 0;
  double unit = 0;  // in metres
};

std::optional<Quantity> take_quantity(std::string_view& text) {
  const std::size_t unit_start = std::min(text.find_first_not_of("0123456789.,/- "), text.size());
  const std::size_t end = std::min(text.find_first_of("0123456789", unit_start), text.size());
  const auto amount = parse_amount(text.substr(0, unit_start));
  const auto unit = metres_in(text.substr(unit_start, end - unit_start));
  text.remove_prefix(end);
  return amount && unit ? std::optional(Quantity{*amount, *unit}) : std::nullopt;
}

std::optional<double> parse_one_length(std::string_view text) {
  const std::optional<Quantity> first = take_quantity(text);
  if (!first || text.empty()) {
    return first ? std::optional(first->amount * first->unit) : std::nullopt;
  }
  const std::optional<Quantity> second = take_quantity(text);
  if (!second || !text.empty() || first->unit != foot || second->unit != inch) {
    return std::nullopt;
  }
  return first->amount * foot + second->amount * inch;
}

}  // namespace

std::optional<double> metres_in(std::string_view unit) {
  constexpr auto units = std::to_array<std::pair<std::string_view, double>>(
      {{"m", 1},      {"metre", 1},           {"metres", 1},          {"meter", 1},
       {"meters", 1}, {"cm", 0.01},           {"centimetres", 0.01},  {"centimeters", 0.01},
       {"mm", 0.001}, {"millimetres", 0.001}, {"millimeters", 0.001}, {"in", inch},
       {"ins", inch}, {"inch", inch},         {"inches", inch},       {"\"", inch},
       {"''", inch},  {"ft", foot},           {"foot", foot},         {"feet", foot},
       {"'", foot}});
  unit = trimmed(unit);
  unit.remove_suffix(unit.ends_with('.') ? 1 : 0);
  for (const auto& [name, metres] : units) {
    if (equal_ignoring_case(name, unit)) {
      return metres;
    }
  }
  return std::nullopt;
}

std::string as_typed(std::string_view text) {
  return with_replaced(
      text, {{"\u00A0", " "}, {"\u2009", " "}, {"\u202F", " "}, {"″", "\""},   {"”", "\""},
             {"′", "'"},      {"’", "'"},      {"⁄", "/"},      {"½", " 1/2"}, {"¼", " 1/4"},
             {"¾", " 3/4"},   {"⅓", " 1/3"},   {"⅔", " 2/3"},   {"⅛", " 1/8"}, {"⅜", " 3/8"},
             {"⅝", " 5/8"},   {"⅞", " 7/8"},   {"⅕", " 1/5"},   {"⅖", " 2/5"}, {"⅗", " 3/5"},
             {"⅘", " 4/5"},   {"⅙", " 1/6"},   {"⅚", " 5/6"},   {"⅒", " 1/10"}});
}

std::optional<double> parse_amount(std::string_view text) {
  text = trimmed(text);
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    return parse_number_with_comma(text);
  }
  const std::size_t gap = text.find_last_of(" -", slash);
  const bool is_mixed = gap != std::string_view::npos;
  const auto whole = is_mixed ? parse_number(text.substr(0, gap)) : 0.0;
  const auto above = parse_number(text.substr(0, slash).substr(is_mixed ? gap + 1 : 0));
  const auto below = parse_number(text.substr(slash + 1));
  // "171/2" has lost its space.
  if (!whole || !above || !below || *above >= *below || *whole < 0) {
    return std::nullopt;
  }
  return *whole + *above / *below;
}

std::optional<double> parse_length(std::string_view text) {
  const std::string typed = as_typed(text);
  text = trimmed(typed);
  const std::size_t bracket = text.find('(');
  if (bracket == std::string_view::npos || !text.ends_with(')')) {
    return parse_one_length(text);
  }
  const auto length = parse_one_length(text.substr(0, bracket));
  const auto again = parse_one_length(text.substr(bracket + 1, text.size() - bracket - 2));
  constexpr double rounding = 0.05;
  return length && again && std::abs(*length - *again) <= rounding * *length ? length
                                                                             : std::nullopt;
}

bool is_unit_of_length(std::string_view word) {
  return metres_in(word).has_value();
}

}  // namespace vitrine::config
