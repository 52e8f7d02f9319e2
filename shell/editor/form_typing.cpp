// How a FormSheet's fields are typed in.
#include <algorithm>
#include <span>

#include "shell/editor/form_sheet.hpp"

namespace vitrine::shell {

void FormSheet::start_typing(std::string_view field) {
  finish_typing();
  for (const FormRow& row : form_ ? std::span(form_->rows) : std::span<FormRow>()) {
    if (row.field && row.field->name == field) {
      typing_.emplace(Typing{
          *row.field, TextBox(typesetter_, row.field->value, field_width(row), row.field->lines)});
      typing_->box.unfold();
      is_stale_ = true;
    }
  }
}

void FormSheet::finish_typing() {
  if (!typing_) {
    return;
  }
  const FormField field = typing_->field;
  const std::string text = typing_->box.text();
  typing_.reset();
  is_stale_ = true;
  exhibits::TextBuffer before;
  before.insert_lines(field.value);
  if (text != before.text()) {
    later_([commit = field.commit, text] { commit(text); });
  }
}

void FormSheet::step_field(int step) {
  std::vector<std::string> names;
  for (const FormRow& row : form_->rows) {
    if (row.field) {
      names.push_back(row.field->name);
    }
  }
  const auto present = std::ranges::find(names, typing_->field.name);
  if (present == names.end()) {
    finish_typing();
  } else {
    start_typing(names[(present - names.begin() + std::ssize(names) + step) % std::ssize(names)]);
  }
}

void FormSheet::type(const Keystroke& stroke) {
  if (stroke.key == Key::tab && form_) {
    step_field(stroke.shift ? -1 : 1);
  } else if (stroke.key == Key::escape || (stroke.key && is_pad_button(*stroke.key)) ||
             (stroke.key == Key::enter && typing_->field.lines == 1)) {
    finish_typing();
  } else {
    typing_->box.type(stroke);
    if (std::optional<std::string> copied = typing_->box.take_copied()) {
      copied_ = std::move(copied);
    }
    is_stale_ = true;
  }
}

void FormSheet::scroll(int lines) {
  if (typing_) {
    typing_->box.scroll_by(lines);
  } else {
    page_ = lines > 0 ? page_ + 1 : page_ - std::min<std::size_t>(page_, 1);
  }
  is_stale_ = true;
}

// The first press on a single line selects all of it, and any other puts the caret there. It waits
// for the click, since keeping another field's text would end the press.
void FormSheet::point_in_field(const PlacedField& placed, const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  const glm::mat4 local = glm::inverse(board_->place());
  const glm::vec3 from = local * glm::vec4(event.ray.origin, 1);
  const glm::vec3 way = local * glm::vec4(event.ray.direction, 0);
  if (way.z >= 0) {
    return;
  }
  const glm::vec2 point = glm::vec2(from - way * (from.z / way.z)) - placed.centre;
  if (typing_ && typing_->field.name == placed.name) {
    if (event.action == press || event.action == drag) {
      typing_->box.point_at(point, event.action == drag);
      is_stale_ = true;
    }
  } else if (event.action == release) {
    start_typing(placed.name);
    if (typing_ && typing_->field.lines > 1) {
      typing_->box.point_at(point, false);
    }
  }
}

}  // namespace vitrine::shell
