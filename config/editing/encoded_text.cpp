#include "config/editing/encoded_text.hpp"

#include <algorithm>

#include "config/code_points.hpp"
#include "config/text_file.hpp"

namespace vitrine::config {
namespace {

constexpr std::string_view order_mark = "\uFEFF";

bool is_well_formed(std::string_view bytes) {
  for (std::size_t length = 0; !bytes.empty(); bytes.remove_prefix(length)) {
    length = first_code_point(bytes).bytes;
    if (length == 0) {
      return false;
    }
  }
  return true;
}

}  // namespace

EncodedText::EncodedText(std::string bytes)
    : bytes_(std::move(bytes)),
      encoding_(encoding_of(bytes_)),
      skeleton_(skeleton_of(bytes_)),
      is_unicode_(encoding_ != Encoding::single_bytes || is_well_formed(bytes_)) {
  const std::string mark = encoded(order_mark);
  while (std::string_view(bytes_).substr(start_ * unit_bytes()).starts_with(mark)) {
    start_ += mark.size() / unit_bytes();
  }
  if (const std::size_t end = skeleton_.find_first_of("\r\n");
      end != std::string::npos && skeleton_[end] == '\r') {
    line_ending_ = skeleton_.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r";
  }
}

std::string EncodedText::skeleton_of(std::string_view bytes) const {
  const std::size_t low = encoding_ == Encoding::utf16_big_endian ? 1 : 0;
  std::string skeleton(bytes.size() / unit_bytes(), beyond_ascii);
  for (std::size_t unit = 0; unit < skeleton.size(); ++unit) {
    const std::size_t at = unit * unit_bytes();
    if (static_cast<unsigned char>(bytes[at + low]) < 0x80 &&
        (unit_bytes() == 1 || bytes[at + 1 - low] == '\0')) {
      skeleton[unit] = bytes[at + low];
    }
  }
  return skeleton;
}

std::string EncodedText::encoded(std::string_view text) const {
  if (encoding_ == Encoding::single_bytes) {
    return std::string(text);
  }
  std::string bytes;
  const auto add_unit = [&](char32_t unit) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes +=
        encoding_ == Encoding::utf16_big_endian ? std::string{high, low} : std::string{low, high};
  };
  while (!text.empty()) {
    const CodePoint first = first_code_point(text);
    if (first.code > 0xFFFF) {
      add_unit(0xD800 + ((first.code - 0x10000) >> 10U));
      add_unit(0xDC00 + (first.code & 0x3FFU));
    } else {
      add_unit(first.code);
    }
    text.remove_prefix(std::max<std::size_t>(first.bytes, 1));
  }
  return bytes;
}

std::string EncodedText::decoded(std::size_t from, std::size_t to) const {
  return decode_text(encoded(order_mark) +
                     bytes_.substr(from * unit_bytes(), (to - from) * unit_bytes()));
}

void EncodedText::replace(std::size_t from, std::size_t to, std::string_view text) {
  std::string lines;
  for (const char character : text) {
    lines += character == '\n' ? std::string_view(line_ending_) : std::string_view(&character, 1);
  }
  const std::string bytes = encoded(lines);
  bytes_.replace(from * unit_bytes(), (to - from) * unit_bytes(), bytes);
  skeleton_.replace(from, to - from, skeleton_of(bytes));
}

}  // namespace vitrine::config
