#include "config/numbers.hpp"

#include <charconv>
#include <cmath>
#include <memory>

#include <fmt/core.h>

#include "config/names.hpp"

namespace vitrine::config {

std::string to_string(const Bounds& bounds) {
  if (std::isinf(bounds.greatest)) {
    return fmt::format("at least {}", bounds.least);
  }
  if (std::isinf(bounds.least)) {
    return fmt::format("at most {}", bounds.greatest);
  }
  return fmt::format("from {} to {}", bounds.least, bounds.greatest);
}

std::optional<double> parse_number(std::string_view text) {
  constexpr std::string_view typographic_minus = "\u2212";
  text = trimmed(text);
  double sign = 1;
  if (text.starts_with(typographic_minus)) {
    sign = -1;
    text.remove_prefix(typographic_minus.size());
  } else if (text.starts_with('-') || text.starts_with('+')) {
    sign = text.front() == '-' ? -1 : 1;
    text.remove_prefix(1);
  }
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc() || stop != end || text.starts_with('-') || !std::isfinite(value)) {
    return std::nullopt;
  }
  return sign * value;
}

std::optional<double> parse_number_with_comma(std::string_view text) {
  text = trimmed(text);
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) {
    return parse_number(text);
  }
  const double whole = std::abs(parse_number(text.substr(0, comma)).value_or(0));
  const std::string_view fraction = text.substr(comma + 1);
  if (fraction.empty() || (fraction.size() == 3 && whole >= 1 && whole < 1000)) {
    return std::nullopt;
  }
  std::string with_point(text);
  with_point[comma] = '.';
  return parse_number(with_point);
}

std::optional<bool> parse_bool(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "true" || word == "yes" || word == "on" || word == "1") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off" || word == "0") {
    return false;
  }
  return std::nullopt;
}

}  // namespace vitrine::config
