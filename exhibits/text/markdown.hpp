#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/rich_text.hpp"

// The one parse of an author's text, from which both typeset text and HTML are made. It knows
// italics, bold, headings and lists. All else stays as it was written: see `masked_for_markdown`.
namespace vitrine::exhibits {

/// A caption's line of fewer bytes than this was ended on purpose.
inline constexpr std::size_t shortest_wrapped_line = 48;

struct MarkdownSpan {
  std::string text;  // formulas keep their marks, and a line feed is a break
  bool italic = false;
  bool bold = false;

  bool operator==(const MarkdownSpan&) const = default;
};

struct MarkdownBlock {
  enum class Kind { paragraph, heading, item };

  Kind kind = Kind::paragraph;
  std::vector<MarkdownSpan> spans;
  int heading_level = 0;  // from 1
  int depth = 0;          // how many lists it is in
  std::string number;     // of an item of a numbered list
};

/// Lines of `wrapped_from` bytes or more run on, and shorter ones end in a break.
std::vector<MarkdownBlock> parse_markdown(std::string_view text, std::size_t wrapped_from = 0);

/// Italics and bold alone, for a title and the like.
std::vector<MarkdownSpan> parse_markdown_line(std::string_view text);

std::string plain_text(const std::vector<MarkdownSpan>& spans);
inline std::string without_markdown(std::string_view line) {
  return plain_text(parse_markdown_line(line));
}

RichText rich_text(const std::vector<MarkdownSpan>& spans, const TextStyle& style = {});
inline RichText rich_line(std::string_view line, const TextStyle& style = {}) {
  return rich_text(parse_markdown_line(line), style);
}
/// As one block with a line for each paragraph, where there is no room for gaps and indents.
RichText compact_rich_text(std::string_view markdown, const TextStyle& style = {});

}  // namespace vitrine::exhibits
