#pragma once

#include <string>
#include <string_view>

#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {

/// Calls `visit(keyword, words, line_number)` for each statement of an OBJ. A backslash at the end
/// of a line joins the next one to it. Returns the number of lines.
template <typename Visit>
std::size_t for_each_obj_statement(std::string_view content, const Visit& visit) {
  std::string joined;
  std::size_t number = 0;
  while (!content.empty()) {
    const std::size_t first_number = ++number;
    std::string_view line = take_line(content);
    if (line.ends_with('\\') && line.find('#') == std::string_view::npos) {
      joined = line;
      for (; joined.ends_with('\\') && !content.empty(); ++number) {
        joined.back() = ' ';
        joined += take_line(content);
      }
      line = joined;
    }
    if (const std::string_view keyword = take_word(line); !keyword.empty()) {
      visit(keyword, line, first_number);
    }
  }
  return number;
}

}  // namespace vitrine::exhibits
