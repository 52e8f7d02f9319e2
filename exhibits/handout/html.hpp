#pragma once

#include <string>
#include <string_view>

#include "exhibits/text/rich_text.hpp"

namespace vitrine::exhibits {

/// UTF-8 that stays text in an element or in a quoted attribute.
std::string escaped(std::string_view text);

/// Markdown, whose highest headings get the given level. See `parse_markdown`.
std::string prose_html(std::string_view text, int heading_level, std::size_t wrapped_from = 0);

/// A title or the like, with its italics, bold and formulas.
std::string line_html(std::string_view text);

/// With its italics, and what is raised or lowered.
std::string rich_html(const RichText& text);

/// As in "#b5452f".
std::string css_color(const glm::vec3& linear);

}  // namespace vitrine::exhibits
