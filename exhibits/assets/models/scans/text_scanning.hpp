#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

// For the formats that are lines of words.
namespace vitrine::exhibits {

constexpr bool is_blank_byte(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

/// How many bytes surely come before the first line's ending. It looks at eight at a time.
inline std::size_t least_line_length(std::string_view text) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::size_t length = 0;
  for (std::uint64_t bytes = 0; length + sizeof bytes <= text.size(); length += sizeof bytes) {
    std::memcpy(&bytes, text.data() + length, sizeof bytes);
    if (const std::uint64_t low = (bytes - each_byte * ('\r' + 1)) & ~bytes & each_byte * 0x80) {
      return length + std::countr_zero(low) / 8;
    }
  }
  return length;
}

/// Removes the first line from `text`, and returns it without its ending.
inline std::string_view take_line(std::string_view& text) {
  std::size_t length = least_line_length(text);
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') {
    ++length;
  }
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

/// Removes the blanks before the next word. Returns whether there is one.
inline bool reach_word(std::string_view& text) {
  while (!text.empty() && is_blank_byte(text[0])) {
    text.remove_prefix(1);
  }
  return !text.empty();
}

/// Removes the first word from `text`, and returns it. Empty at the end.
inline std::string_view take_word(std::string_view& text) {
  reach_word(text);
  std::size_t length = 0;
  while (length < text.size() && !is_blank_byte(text[length])) {
    ++length;
  }
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

/// Removes the first word, and returns it if it is a number. "nan" and "inf" count, and so does a
/// decimal comma, which exporters write under some locales.
inline std::optional<double> take_number(std::string_view& text) {
  reach_word(text);
  const char* start = text.data();
  const char* const last = start + text.size();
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
