#pragma once

#include "exhibits/widgets/text_buffer.hpp"
#include "shell/editor/text_lines.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

class Board;

/// Text in a box of some lines, with a caret and a selection while it is typed in. Points are in
/// text sizes from the box's middle, with +Y up.
class TextBox {
 public:
  /// `typesetter` must outlive it. All of a single line is selected, so that typing replaces it.
  TextBox(const exhibits::Typesetter& typesetter, std::string_view text, float width, int lines);

  static float height_of(int lines);
  float height() const { return height_of(rows_); }
  /// A box of one line grows to show a long text. Typing in it does the same.
  void unfold();

  const std::string& text() const { return buffer_.text(); }
  /// Takes text, and the keys that move the caret, select, erase, cut and copy. Ctrl+Z takes back
  /// all that was typed.
  void type(const Keystroke& stroke);
  /// With `selecting`, the selection reaches to there.
  void point_at(const glm::vec2& point, bool selecting);
  void scroll_by(int lines);
  /// What was cut or copied since the last call.
  std::optional<std::string> take_copied() { return std::exchange(copied_, std::nullopt); }

  void draw(Board& board, const glm::vec2& centre, bool active) const;

 private:
  std::pair<std::size_t, std::size_t> selection() const {
    return std::minmax({anchor_, buffer_.caret()});
  }
  void erase_selection();
  void insert(std::string_view text);
  void command(char letter);
  void move_caret(Key key);
  void rewrap();

  float width_;
  int rows_;
  bool takes_paragraphs_;
  std::string original_;
  exhibits::TextBuffer buffer_;
  std::size_t anchor_ = 0;  // the other end of the selection
  TextLines lines_;
  std::size_t first_line_ = 0;
  std::optional<std::string> copied_;
};

}  // namespace vitrine::shell
