#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

/// A caption's line of fewer bytes than this was ended on purpose.
inline constexpr std::size_t shortest_wrapped_line = 48;

struct ProseBlock {
  enum class Kind { paragraph, heading, item };

  Kind kind = Kind::paragraph;
  std::string text;
};

/// A line that starts with "# " is a heading, one that starts with "- " is an item of a list, and
/// an empty line ends a paragraph. Lines of `wrapped_from` bytes or more run on.
std::vector<ProseBlock> read_prose(std::string_view text, std::size_t wrapped_from = 0);

}  // namespace vitrine::exhibits
