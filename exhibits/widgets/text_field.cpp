#include "exhibits/widgets/text_field.hpp"

#include <algorithm>
#include <utility>

#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// In text sizes.
constexpr float field_inset = 0.55F;
constexpr float column_width = 0.61F;
constexpr float row_height = 1.3F;
constexpr std::size_t field_rows = 3;

}  // namespace

TextField::TextField(const WidgetSite& site, float width, std::size_t max_characters)
    : Widget(site, Touch::button), width_(width), max_characters_(max_characters) {
  node().pick_shapes = {
      plate({0, 0, 0.1F * site.text_size}, {width, height * site.text_size}, 0, {})};
  draw();
}

void TextField::on_pointer(const pointers::PointerEvent& event) {
  if (event.action != pointers::PointerAction::press || (!editing_ && !is_target_of(event))) {
    return;
  }
  all_selected_ = !editing_;
  editing_ = is_target_of(event);
  buffer_.press(EditKey::end);
  draw();
}

bool TextField::type(std::string_view utf8) {
  if (!editing_ || utf8.empty()) {
    return false;
  }
  if (std::exchange(all_selected_, false)) {
    buffer_ = {};
  }
  // One more than the limit is let in, so that whoever reads the text can say that it is too long.
  const std::string_view typed =
      characters_of(utf8, 0, max_characters_ + 1 - character_count(buffer_.text()));
  buffer_.insert(typed);
  draw();
  return !typed.empty();
}

bool TextField::press(EditKey key) {
  if (!editing_) {
    return false;
  }
  const std::size_t length = buffer_.text().size();
  if (std::exchange(all_selected_, false) && (key == EditKey::backspace || key == EditKey::erase)) {
    buffer_ = {};
  }
  buffer_.press(key);
  editing_ = key != EditKey::enter && key != EditKey::escape;
  draw();
  return buffer_.text().size() != length;
}

std::string TextField::text() const {
  return buffer_.text();
}

void TextField::set_text(std::string_view utf8) {
  buffer_.assign(characters_of(utf8, 0, max_characters_));
  fault_.reset();
  draw();
}

void TextField::mark_fault(std::optional<std::size_t> character) {
  fault_ = character;
  draw();
}

void TextField::draw() const {
  const float em = site().text_size;
  const Palette palette = palette_of(site().theme);
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  const glm::vec2 size(width_, height * em);
  std::vector parts{
      plate({0, 0, 0.02F * em}, size, 0.45F * em, editing_ ? accent : palette.rule),
      plate({0, 0, 0.05F * em}, size - 0.2F * em, 0.35F * em,
            site().theme == Theme::light ? glm::vec4(1)
                                         : palette.ground * glm::vec4(0.4F, 0.4F, 0.4F, 1))};

  const auto columns =
      static_cast<std::size_t>(std::max((width_ / em - 2 * field_inset) / column_width, 1.0F));
  const std::size_t caret = character_count(buffer_.text().substr(0, buffer_.caret()));
  const std::size_t caret_row = editing_ ? caret / columns : 0;
  const std::size_t first_row = caret_row - std::min(caret_row, field_rows - 1);
  const TextStyle mono{.face = Typeface::mono};
  const auto text_between = [&](std::size_t begin, std::size_t end) {
    return characters_of(buffer_.text(), begin, end - begin);
  };
  for (std::size_t row = 0; row < field_rows; ++row) {
    const std::size_t begin = (first_row + row) * columns;
    const glm::vec3 start(field_inset * em - width_ / 2,
                          (1 - static_cast<float>(row)) * row_height * em, 0.08F * em);
    const auto before = [&](std::size_t character) {
      return start +
             glm::vec3(site()
                           .typesetter.measure(text_between(begin, character), {.size = em}, mono)
                           .size.x,
                       0, 0);
    };
    const auto in_row = [&](std::size_t character) {
      return character / columns == first_row + row;
    };
    const TextBlock line =
        site().typesetter.set(text_between(begin, begin + columns),
                              {.size = em, .color = palette.ink, .anchor = {0, 0.5F}}, mono);
    if (editing_ && all_selected_) {
      parts.push_back(plate(start + glm::vec3(line.extent.size.x / 2, 0, -0.015F * em),
                            {line.extent.size.x, row_height * em}, 0, palette.rule));
    } else if (editing_ && in_row(caret)) {
      parts.push_back(plate(before(caret), glm::vec2(0.11F, 1.2F) * em, 0, accent));
    }
    if (fault_ && in_row(*fault_)) {
      parts.push_back(plate(before(*fault_) + glm::vec3(column_width / 2, -0.6F, 0.01F) * em,
                            glm::vec2(column_width, 0.2F) * em, 0, render::srgb(fault_rgb)));
    }
    append_text(parts, line, start);
  }
  node().parts = std::move(parts);
}

}  // namespace vitrine::exhibits
