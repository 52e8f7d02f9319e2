#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {

struct ProseBlock {
  enum class Kind { paragraph, heading, item };

  Kind kind = Kind::paragraph;
  std::string text;
};

/// The blocks of `parse_markdown`, without their italics and bold.
std::vector<ProseBlock> read_prose(std::string_view text, std::size_t wrapped_from = 0);

}  // namespace vitrine::exhibits
