#include "config/stand_in_letters.hpp"

#include <algorithm>

#include "config/code_points.hpp"

namespace vitrine::config {
namespace {

constexpr char32_t empty_plane = 0xD0000;

bool needs_stand_in(char32_t code) {
  return (code > 0xA0 && code < 0x49A) || (code >= 0x2C5E && code < 0x3058 && code != 0x3000) ||
         (code >= 0xFB26 && code < 0xFEFF);
}

template <typename Replace>
std::string with_each_replaced(std::string_view text, const Replace& replace) {
  std::string replaced;
  replaced.reserve(text.size());
  while (!text.empty()) {
    const auto [code, bytes] = first_code_point(text);
    if (bytes > 1) {
      append_code_point(replaced, replace(code));
    } else {
      replaced += text.front();
    }
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return replaced;
}

}  // namespace

std::string with_stand_ins(std::string_view text) {
  return with_each_replaced(text, [](char32_t code) -> char32_t {
    return needs_stand_in(code) ? code + empty_plane : code;
  });
}

std::string without_stand_ins(std::string_view text) {
  return with_each_replaced(text, [](char32_t code) -> char32_t {
    return code > empty_plane && needs_stand_in(code - empty_plane) ? code - empty_plane : code;
  });
}

}  // namespace vitrine::config
