#pragma once

#include <string>
#include <string_view>

#include "exhibits/scene/exhibit.hpp"

namespace vitrine::exhibits {

/// UTF-8 and a caret, which is always between two characters.
class TextBuffer {
 public:
  const std::string& text() const { return text_; }
  std::size_t caret() const { return caret_; }  // in bytes

  /// The caret goes to the end.
  void assign(std::string_view utf8);
  /// At the caret. Line ends and other control characters, which a paste may bring, become spaces.
  void insert(std::string_view utf8);
  /// The same, but a line end of any system becomes a line feed.
  void insert_lines(std::string_view utf8);
  /// To the start of the character that holds this byte, or to the end.
  void move_caret_to(std::size_t byte);
  /// Erases from the byte `from` up to the caret.
  void erase_back_to(std::size_t from);
  /// Moves the caret, or erases beside it. Enter and escape are its owner's.
  void press(EditKey key);

 private:
  std::string text_;
  std::size_t caret_ = 0;
};

std::size_t character_count(std::string_view utf8);
/// Like `substr`, but it counts characters, and may start past the end.
std::string_view characters_of(std::string_view utf8, std::size_t first, std::size_t count);
/// The first byte of the character that holds the byte `place`.
std::size_t start_of_character(std::string_view utf8, std::size_t place);

}  // namespace vitrine::exhibits
