#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

// For the formats that are lines of words.
namespace vitrine::exhibits {

constexpr bool is_blank_byte(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

/// Removes the first line from `text`, and returns it without its ending.
inline std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

/// Removes the first word from `text`, and returns it. Empty at the end.
inline std::string_view take_word(std::string_view& text) {
  const auto blank = [](char c) { return is_blank_byte(c); };
  const auto start = std::ranges::find_if_not(text, blank);
  const auto end = std::find_if(start, text.end(), blank);
  text = {end, text.end()};
  return {start, end};
}

/// Removes the first word, and returns it if it is a number. "nan" and "inf" count, and so does a
/// decimal comma, which exporters write under some locales.
inline std::optional<double> take_number(std::string_view& text) {
  const char* start = text.data();
  const char* const last = start + text.size();
  while (start != last && is_blank_byte(*start)) {
    ++start;
  }
  start += start != last && *start == '+' ? 1 : 0;
  double number = 0;
  if (const auto [end, error] = std::from_chars(start, last, number);
      error == std::errc() && (end == last || is_blank_byte(*end))) {
    text = {end, last};
    return number;
  }
  std::string_view word = take_word(text);
  if (std::ranges::count(word, ',') != 1) {
    return std::nullopt;
  }
  std::string pointed(word);
  std::ranges::replace(pointed, ',', '.');
  word = pointed;
  return take_number(word);
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace vitrine::exhibits
