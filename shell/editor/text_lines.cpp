#include "shell/editor/text_lines.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/language/language.hpp"
#include "exhibits/widgets/text_buffer.hpp"

namespace vitrine::shell {
namespace {

// A joiner between a backslash and a bracket, and a backslash before a dollar, keep formulas out.
// The typesetter would drop spaces at the end, which the caret must pass.
std::string as_written(std::string_view text) {
  std::string shown;
  for (const char byte : text) {
    if (byte == '$') {
      shown += "\\$";
    } else if (byte == '\\') {
      shown += "\\\u2060";
    } else if (byte == ' ') {
      shown += "\u00A0";
    } else {
      shown += byte;
    }
  }
  return shown;
}

std::size_t character_end(std::string_view text, std::size_t byte) {
  return byte + exhibits::characters_of(text.substr(byte), 0, 1).size();
}

}  // namespace

float TextLines::width_of(std::string_view words) const {
  return words.empty() ? 0 : typesetter_.measure(as_written(words), {}).size.x;
}

float TextLines::remembered_width_of(std::string_view word) {
  const auto known = widths_.find(word);
  return known != widths_.end() ? known->second
                                : widths_.emplace(word, width_of(word)).first->second;
}

void TextLines::wrap_paragraph(std::size_t begin, std::size_t end) {
  const bool right_to_left = exhibits::starts_right_to_left(words(begin, end));
  lines_.push_back({begin, begin, right_to_left});
  float used = 0;
  const auto append = [&](std::size_t to, float width) {
    if (used > 0 && used + width > width_) {
      lines_.push_back({lines_.back().end, lines_.back().end, right_to_left});
      used = 0;
    }
    used += width;
    lines_.back().end = to;
  };
  for (std::size_t at = begin; at < end;) {
    constexpr std::size_t longest_word = 120;
    const std::size_t space = words(at, end).find(' ');
    const std::size_t after = space == std::string_view::npos ? end : at + space + 1;
    if (after - at <= longest_word && remembered_width_of(words(at, after)) <= width_) {
      append(after, remembered_width_of(words(at, after)));
      at = after;
    }
    for (; at < after; at = character_end(text_, at)) {  // as in Chinese, or an address
      const std::size_t next = character_end(text_, at);
      append(next, remembered_width_of(words(at, next)));
    }
  }
}

void TextLines::wrap(std::string text, float width) {
  text_ = std::move(text);
  width_ = width;
  lines_.clear();
  for (std::size_t begin = 0; begin <= text_.size();) {
    const std::size_t end = std::min(text_.find('\n', begin), text_.size());
    wrap_paragraph(begin, end);
    begin = end + 1;
  }
}

std::size_t TextLines::line_of(std::size_t byte) const {
  return std::ranges::upper_bound(lines_, byte, {}, &Line::begin) - lines_.begin() - 1;
}

float TextLines::x_of(const Line& line, std::size_t byte) const {
  const float before = width_of(words(line.begin, std::clamp(byte, line.begin, line.end)));
  return line.right_to_left ? width_ - before : before;
}

std::size_t TextLines::byte_at(const Line& line, float x) const {
  // The end of a line that was wrapped is the start of the next.
  const bool wrapped = line.end < text_.size() && text_[line.end] != '\n';
  const std::size_t last = wrapped ? exhibits::start_of_character(text_, line.end - 1) : line.end;
  std::size_t nearest = line.begin;
  float least = std::abs(x_of(line, nearest) - x);
  for (std::size_t byte = line.begin; byte < last;) {
    byte = character_end(text_, byte);
    if (const float distance = std::abs(x_of(line, byte) - x); distance <= least) {
      least = distance;
      nearest = byte;
    }
  }
  return nearest;
}

exhibits::TextBlock TextLines::set(const Line& line, const glm::vec4& color) const {
  const std::string_view shown = words(line.begin, line.end);
  // A mark gives each line the direction of its paragraph.
  exhibits::TextBlock block =
      typesetter_.set((line.right_to_left ? "\u200F" : "\u200E") + as_written(shown),
                      {.color = color, .anchor = {0, 0.5F}});
  for (render::Part& part : block.parts) {
    part.transform[3].x += line.right_to_left ? width_ - block.extent.size.x : 0;
  }
  return block;
}

}  // namespace vitrine::shell
