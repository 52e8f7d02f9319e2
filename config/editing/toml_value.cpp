#include "config/editing/toml_value.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <fmt/format.h>

#include "config/code_points.hpp"

namespace vitrine::config {
namespace {

std::u32string code_points_of(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const CodePoint first = first_code_point(text);
    codes += first.bytes > 0 ? first.code : U'\uFFFD';
    text.remove_prefix(std::max<std::size_t>(first.bytes, 1));
  }
  return codes;
}

bool needs_escape(char32_t code, const TomlSpelling& spelling) {
  const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
  const bool breaks_line = code == 0x2028 || code == 0x2029;
  return is_control || breaks_line || (spelling.ascii_only && code > 0x7F);
}

std::string in_double_quotes(const std::u32string& codes, const TomlSpelling& spelling) {
  std::string text = "\"";
  for (const char32_t code : codes) {
    if (code == '\n') {
      text += "\\n";
    } else if (needs_escape(code, spelling)) {
      const auto number = static_cast<std::uint32_t>(code);
      text += code > 0xFFFF ? fmt::format("\\U{:08X}", number) : fmt::format("\\u{:04X}", number);
    } else {
      text += code == '"' || code == '\\' ? "\\" : "";
      append_code_point(text, code);
    }
  }
  return text + '"';
}

// Single quotes spare a formula its doubled backslashes, and a paragraph its "\n".
std::string spelled_text(const TomlValue& value, const TomlSpelling& spelling) {
  const std::u32string codes = code_points_of(value.words);
  std::string plain;
  for (const char32_t code : codes) {
    if (code != '\n' && needs_escape(code, spelling)) {
      return in_double_quotes(codes, spelling);
    }
    append_code_point(plain, code);
  }
  const auto holds = [&](std::string_view part) { return plain.find(part) != std::string::npos; };
  if (holds("\n")) {
    return holds("'''") || plain.ends_with('\'') ? in_double_quotes(codes, spelling)
                                                 : "'''\n" + plain + "'''";
  }
  const bool prefers_single =
      spelling.quote == 0 ? value.type == TomlValue::Type::file_name || holds("\\") || holds("\"")
                          : spelling.quote == '\'';
  return prefers_single && !holds("'") ? "'" + plain + "'" : in_double_quotes(codes, spelling);
}

// A whole number past 64 bits is TOML only with a point.
TomlValue number_from(std::string digits) {
  constexpr std::size_t most_whole_digits = 15;
  if (digits.size() > most_whole_digits && digits.find_first_of(".e") == std::string::npos) {
    digits += ".0";
  }
  return {TomlValue::Type::literal, digits == "-0" ? "0" : std::move(digits)};
}

}  // namespace

TomlValue TomlValue::number(double value) {
  return number_from(fmt::format("{}", value));
}

TomlValue TomlValue::number(float value) {
  return number_from(fmt::format("{}", value));
}

TomlValue TomlValue::rounded(double value, int decimals) {
  const double unit = std::pow(10.0, decimals);
  return number(std::round(value * unit) / unit);
}

TomlValue TomlValue::table(Entries entries) {
  TomlValue value;
  for (auto& entry : entries) {
    value.add(std::move(entry.first), std::move(entry.second));
  }
  return value;
}

void TomlValue::add(std::string key, TomlValue value) {
  keys.push_back(std::move(key));
  items.push_back(std::move(value));
}

std::string spelled(const TomlValue& value, TomlSpelling spelling) {
  using enum TomlValue::Type;
  if (value.type != list && value.type != table) {
    return value.type == literal ? value.words : spelled_text(value, spelling);
  }
  spelling.quote = 0;
  std::string inside;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    inside += index > 0 ? ", " : "";
    inside += value.type == table ? spelled_key(value.keys[index], spelling) + " = " : "";
    inside += spelled(value.items[index], spelling);
  }
  if (value.type == list) {
    return "[" + inside + "]";
  }
  return inside.empty() ? "{}" : "{ " + inside + " }";
}

std::string spelled_key(std::string_view key, TomlSpelling spelling) {
  constexpr std::string_view bare =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos
             ? std::string(key)
             : in_double_quotes(code_points_of(key), spelling);
}

}  // namespace vitrine::config
