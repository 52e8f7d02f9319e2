#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/typesetter.hpp"

namespace vitrine::shell {

/// Breaks text that is being typed into lines, and finds the caret's place in them. Markdown and
/// LaTeX show as they are written. Lengths are in text sizes, from a line's left end.
class TextLines {
 public:
  /// Bytes of the text. A line feed belongs to no line.
  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool right_to_left = false;
  };

  /// `typesetter` must outlive it.
  explicit TextLines(const exhibits::Typesetter& typesetter) : typesetter_(typesetter) {}

  void wrap(std::string text, float width);
  /// Never empty after `wrap`.
  const std::vector<Line>& lines() const { return lines_; }
  std::size_t line_of(std::size_t byte) const;
  float x_of(const Line& line, std::size_t byte) const;
  std::size_t byte_at(const Line& line, float x) const;
  /// Its origin is at the middle of the line's left end.
  exhibits::TextBlock set(const Line& line, const glm::vec4& color) const;

 private:
  std::string_view words(std::size_t begin, std::size_t end) const {
    return std::string_view(text_).substr(begin, end - begin);
  }
  float width_of(std::string_view words) const;
  float remembered_width_of(std::string_view word);
  void wrap_paragraph(std::size_t begin, std::size_t end);

  const exhibits::Typesetter& typesetter_;
  std::string text_;
  float width_ = 1;
  std::vector<Line> lines_;
  std::map<std::string, float, std::less<>> widths_;  // so that a keystroke measures one word
};

}  // namespace vitrine::shell
