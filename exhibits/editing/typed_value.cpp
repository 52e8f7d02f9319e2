#include "exhibits/editing/typed_value.hpp"

#include <optional>
#include <sstream>

#include "config/names.hpp"
#include "config/numbers.hpp"

namespace vitrine::exhibits {
namespace {

std::optional<config::TomlValue> typed_scalar(std::string_view word) {
  if (const std::optional<double> number = config::parse_number(word)) {
    return config::TomlValue::number(*number);
  }
  if (config::equal_ignoring_case(word, "true") || config::equal_ignoring_case(word, "false")) {
    return config::TomlValue::boolean(config::equal_ignoring_case(word, "true"));
  }
  return std::nullopt;
}

// Numbers that spaces part, or anything in brackets.
std::optional<config::TomlValue> typed_list(std::string_view typed) {
  const bool in_brackets = typed.starts_with('[') && typed.ends_with(']');
  std::string inside(in_brackets ? typed.substr(1, typed.size() - 2) : typed);
  const bool has_commas =
      in_brackets ? inside.find(',') != std::string::npos : inside.find(", ") != std::string::npos;
  std::istringstream stream(inside);
  config::TomlValue list = config::TomlValue::list({});
  for (std::string part; std::getline(stream, part, has_commas ? ',' : ' ');) {
    std::string_view word = config::trimmed(part);
    if (const std::optional<config::TomlValue> scalar = typed_scalar(word)) {
      list.items.push_back(*scalar);
    } else if (!word.empty() && !in_brackets) {
      return std::nullopt;
    } else if (!word.empty()) {
      const bool is_quoted = word.size() > 1 && word.front() == word.back() &&
                             (word.front() == '"' || word.front() == '\'');
      list.items.push_back(
          config::TomlValue::text(is_quoted ? word.substr(1, word.size() - 2) : word));
    }
  }
  return in_brackets || list.items.size() > 1 ? std::optional(list) : std::nullopt;
}

}  // namespace

config::TomlValue typed_value(std::string_view typed) {
  const std::string_view words = config::trimmed(typed);
  return typed_scalar(words).value_or(typed_list(words).value_or(config::TomlValue::text(typed)));
}

}  // namespace vitrine::exhibits
