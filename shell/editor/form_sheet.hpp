#pragma once

#include "shell/editor/form.hpp"
#include "shell/editor/text_box.hpp"
#include "shell/menu/board.hpp"

namespace vitrine::shell {

/// A form on a board. It turns pages if the form is too long, and one field at a time is typed in.
/// Lengths are in text sizes.
class FormSheet {
 public:
  /// Takes what a button or a field is to do, and does it once the pointers have been routed.
  using Later = std::function<void(std::function<void()>)>;

  /// `typesetter` must outlive it.
  FormSheet(const exhibits::Typesetter& typesetter, std::uint32_t serial, Later later)
      : typesetter_(typesetter), serial_(serial), later_(std::move(later)) {}

  /// `room` is the width, and the most for the height. A width of 0 fits the buttons.
  void show(std::optional<Form> form, glm::vec2 room);
  void turn_to_first_page() { page_ = 0; }
  /// Null while it shows nothing. It is replaced by `update`.
  Board* board() const { return board_.get(); }
  void update(double seconds);
  /// Takes any event, and says whether it was this sheet's.
  bool handle(const pointers::PointerEvent& event);

  // form_typing.cpp
  bool is_typing() const { return typing_.has_value(); }
  /// Tab goes on to the next field. Esc finishes, and so does Enter in a field of one line.
  void type(const Keystroke& stroke);
  void start_typing(std::string_view field);
  /// Keeps what was typed.
  void finish_typing();
  /// Scrolls the field that is being typed in, or else turns the page.
  void scroll(int lines);
  std::optional<std::string> take_copied() { return std::exchange(copied_, std::nullopt); }

 private:
  struct Typing {
    FormField field;
    TextBox box;
  };
  struct PlacedField {
    std::string name;
    pointers::TargetId target = pointers::no_target;
    glm::vec2 centre{0};
  };

  float inner_width() const;
  float buttons_width(const FormRow& row) const;
  float field_width(const FormRow& row) const;
  bool is_typed_in(const FormField& field) const;
  float field_height(const FormField& field) const;
  exhibits::TextBlock paragraph_of(const FormRow& row) const;
  float height_of(const FormRow& row) const;
  /// The first row of each page, and then the number of rows.
  std::vector<std::size_t> page_starts(float room) const;
  void add_button(const FormButton& button, glm::vec2 left, float width);
  /// Returns the height at which it ends.
  float add_row(const FormRow& row, float top);
  void remake();
  void point_in_field(const PlacedField& placed, const pointers::PointerEvent& event);
  void step_field(int step);

  const exhibits::Typesetter& typesetter_;
  std::uint32_t serial_;
  Later later_;
  std::optional<Form> form_;
  glm::vec2 room_{0};
  std::size_t page_ = 0;
  bool is_stale_ = false;
  std::unique_ptr<Board> board_;
  std::vector<PlacedField> fields_;
  std::optional<Typing> typing_;
  std::optional<std::string> copied_;
};

}  // namespace vitrine::shell
