#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vitrine::config {

struct CodePoint {
  char32_t code = 0;
  std::size_t bytes = 0;  // 0 where the bytes are not well-formed UTF-8
};

/// The character that starts `text`, which must not be empty.
CodePoint first_code_point(std::string_view text);

void append_code_point(std::string& text, char32_t code);

}  // namespace vitrine::config
