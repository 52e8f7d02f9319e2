#pragma once

#include <string>

#include "exhibits/widgets/text_buffer.hpp"
#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

/// A box of three lines to type in. A click selects all that is in it, so that typing replaces it
/// and an arrow key goes on from it.
class TextField : public Widget {
 public:
  static constexpr float height = 5;  // in text sizes

  TextField(const WidgetSite& site, float width, std::size_t max_characters);

  /// Takes any event.
  void on_pointer(const pointers::PointerEvent& event);
  bool editing() const { return editing_; }

  // These say whether the text changed. Enter and escape end the editing.
  bool type(std::string_view utf8);
  bool press(EditKey key);

  std::string text() const;
  void set_text(std::string_view utf8);

  /// Points at a character, counted from 0, or just past the last.
  void mark_fault(std::optional<std::size_t> character);

 private:
  void draw() const;

  float width_;
  std::size_t max_characters_;
  TextBuffer buffer_;
  std::optional<std::size_t> fault_;
  bool editing_ = false;
  bool all_selected_ = false;
};

/// The colour of an error on a dark card.
inline constexpr std::uint32_t fault_rgb = 0xFF8F85;

}  // namespace vitrine::exhibits
