// How a FormSheet looks.
#include "shell/editor/form_sheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "exhibits/widgets/text_field.hpp"
#include "render/color.hpp"

namespace vitrine::shell {
namespace {

constexpr float form_margin = 0.7F;
constexpr float form_label_room = 6;
constexpr float form_row_height = exhibits::control_height;
constexpr float above_a_long_field = 1.7F;  // for its label

float natural_width_of(const exhibits::Typesetter& typesetter, const FormButton& button) {
  return std::max(exhibits::Button::natural_width(typesetter, button.label, 1), form_row_height);
}

bool has_long_field(const FormRow& row) {
  return row.field && row.field->lines > 1;
}

float indent_of(const FormRow& row) {
  return (row.indented || !row.label.empty()) && !has_long_field(row) ? form_label_room : 0;
}

}  // namespace

void FormSheet::show(std::optional<Form> form, glm::vec2 room) {
  form_ = std::move(form);
  room_ = room;
  if (form_ && room.x == 0) {
    for (const FormRow& row : form_->rows) {
      room_.x = std::max(room_.x, buttons_width(row) + 2 * form_margin);
    }
  }
  is_stale_ = true;
}

float FormSheet::inner_width() const {
  return room_.x - 2 * form_margin;
}

float FormSheet::buttons_width(const FormRow& row) const {
  float width = 0;
  for (const FormButton& button : row.buttons) {
    width += natural_width_of(typesetter_, button);
  }
  return width;
}

float FormSheet::field_width(const FormRow& row) const {
  constexpr float like_a_button = 0.34F;
  return inner_width() - indent_of(row) - like_a_button -
         (has_long_field(row) ? 0 : buttons_width(row));
}

bool FormSheet::is_typed_in(const FormField& field) const {
  return typing_ && typing_->field.name == field.name;
}

float FormSheet::field_height(const FormField& field) const {
  return is_typed_in(field) ? typing_->box.height() : TextBox::height_of(field.lines);
}

exhibits::TextBlock FormSheet::paragraph_of(const FormRow& row) const {
  constexpr float tallest = 20;
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  return typesetter_.set(row.paragraph,
                         {.color = row.urgent ? render::srgb(exhibits::fault_rgb) : palette.ink,
                          .width = inner_width() - 0.4F,
                          .max_height = tallest});
}

float FormSheet::height_of(const FormRow& row) const {
  if (has_long_field(row)) {
    return (row.buttons.empty() ? above_a_long_field : form_row_height) + field_height(*row.field) +
           0.3F;
  }
  if (row.field) {
    return form_row_height + (field_height(*row.field) - TextBox::height_of(1));
  }
  return row.paragraph.empty() ? form_row_height : paragraph_of(row).extent.size.y + 0.6F;
}

std::vector<std::size_t> FormSheet::page_starts(float room) const {
  std::vector<float> heights;
  float total = 0;
  for (const FormRow& row : form_->rows) {
    total += heights.emplace_back(height_of(row));
  }
  room -= total > room ? form_row_height : 0;
  std::vector<std::size_t> starts{0};
  float used = 0;
  for (std::size_t index = 0; index < heights.size(); ++index) {
    if (used > 0 && used + heights[index] > room) {
      starts.push_back(index);
      used = 0;
    }
    used += heights[index];
  }
  starts.push_back(heights.size());
  return starts;
}

void FormSheet::add_button(const FormButton& button, glm::vec2 left, float width) {
  if (button.click) {
    board_->add_button({button.name, [this, action = button.click] { later_(action); },
                        [selected = button.selected] { return selected; }},
                       button.label, left, width);
    return;
  }
  // It keeps a target, so that those after it keep theirs.
  const glm::vec2 centre(left.x + width / 2, left.y);
  board_->add_area(button.name, centre, {width, form_row_height});
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  const glm::vec4 faint = glm::mix(palette.ground, palette.quiet_ink, 0.35F);
  board_->add_block(typesetter_.set(button.label, {.color = faint, .anchor = {0.5F, 0.5F}}),
                    centre);
}

float FormSheet::add_row(const FormRow& row, float top) {
  const float height = height_of(row);
  glm::vec2 left(-inner_width() / 2, top - form_row_height / 2);
  if (!row.paragraph.empty()) {
    board_->add_block(paragraph_of(row), {left.x + 0.2F, top - 0.3F});
    return top - height;
  }
  if (!row.label.empty()) {
    const bool above = has_long_field(row) && row.buttons.empty();
    board_->add_text(row.label, {left.x + 0.2F, above ? top - above_a_long_field / 2 : left.y},
                     (has_long_field(row) ? inner_width() / 2 : form_label_room) - 0.3F, 1,
                     {.color = exhibits::palette_of(exhibits::Theme::dark).quiet_ink});
  }
  left.x += indent_of(row);
  float stretch = (inner_width() - indent_of(row)) / std::max(buttons_width(row), 1.0F);
  if (const std::optional<FormField>& field = row.field) {
    const glm::vec2 size(field_width(row), field_height(*field));
    const glm::vec2 centre(left.x + 0.17F + size.x / 2, top - height + 0.18F + size.y / 2);
    if (is_typed_in(*field)) {
      typing_->box.draw(*board_, centre, true);
    } else {
      TextBox(typesetter_, field->value, size.x, field->lines).draw(*board_, centre, false);
    }
    fields_.push_back({field->name, board_->add_area(field->name, centre, size + 0.3F), centre});
    left.x = inner_width() / 2 - buttons_width(row);
    stretch = 1;
  }
  for (const FormButton& button : row.buttons) {
    const float width = natural_width_of(typesetter_, button) * stretch;
    add_button(button, left, width);
    left.x += width;
  }
  return top - height;
}

void FormSheet::remake() {
  const glm::mat4 place = board_ ? board_->place() : glm::mat4(1);
  board_.reset();
  fields_.clear();
  if (!form_) {
    return;
  }
  constexpr float heading_height = 3;
  float height = 2 * form_margin + (form_->heading.empty() ? 0 : heading_height);
  std::vector<FormRow> rows = form_->top_rows;
  for (const FormRow& row : rows) {
    height += height_of(row);
  }
  const std::vector<std::size_t> starts = page_starts(room_.y - height);
  const std::size_t pages = starts.size() - 1;
  for (std::size_t index = 0; typing_ && index < form_->rows.size(); ++index) {
    if (const auto& field = form_->rows[index].field; field && is_typed_in(*field)) {
      page_ = std::ranges::upper_bound(starts, index) - starts.begin() - 1;
    }
  }
  page_ = std::min(page_, pages - 1);
  for (std::size_t index = starts[page_]; index < starts[page_ + 1]; ++index) {
    height += height_of(rows.emplace_back(form_->rows[index]));
  }
  height = pages > 1 ? std::max(height + form_row_height, room_.y) : height;

  board_ = std::make_unique<Board>(typesetter_, glm::vec2(room_.x, height), serial_);
  board_->stand(place);
  float top = height / 2 - form_margin;
  if (!form_->heading.empty()) {
    const float close = form_->close ? natural_width_of(typesetter_, *form_->close) : 0;
    const float middle = top - form_row_height / 2;
    board_->add_text(form_->heading, {0.2F - inner_width() / 2, middle},
                     inner_width() - close - 0.6F, 1.35F, {.face = exhibits::Typeface::serif});
    if (form_->close) {
      add_button(*form_->close, {inner_width() / 2 - close, middle}, close);
    }
    top -= heading_height;
  }
  for (const FormRow& row : rows) {
    top = add_row(row, top);
  }
  if (pages > 1) {
    const FormButton next{"more", fmt::format("{} / {}  ›", page_ + 1, pages), [this, pages] {
                            page_ = (page_ + 1) % pages;
                            is_stale_ = true;
                          }};
    add_row({.buttons = {next}}, form_margin + form_row_height - height / 2);
  }
}

void FormSheet::update(double seconds) {
  if (std::exchange(is_stale_, false)) {
    remake();
  }
  if (board_) {
    board_->update(seconds);
  }
}

bool FormSheet::handle(const pointers::PointerEvent& event) {
  if (!board_ || !event.hit) {
    return false;
  }
  board_->handle(event);
  if (const auto field = std::ranges::find(fields_, event.target(), &PlacedField::target);
      field != fields_.end()) {
    point_in_field(*field, event);
  }
  return event.target() == pointers::no_target ? board_->covers(event.hit->point)
                                               : Board::has_serial(event.target(), serial_);
}

}  // namespace vitrine::shell
