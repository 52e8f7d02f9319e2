#include "shell/editor/text_box.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"
#include "shell/input/edit_keys.hpp"
#include "shell/menu/board.hpp"

namespace vitrine::shell {
namespace {

constexpr float box_inset = 0.5F;
constexpr float box_line_pitch = 1.3F;

}  // namespace

TextBox::TextBox(const exhibits::Typesetter& typesetter, std::string_view text, float width,
                 int lines)
    : width_(width),
      rows_(lines),
      takes_paragraphs_(lines > 1),
      original_(text),
      lines_(typesetter) {
  buffer_.insert_lines(text);
  anchor_ = lines > 1 ? buffer_.caret() : 0;
  lines_.wrap(buffer_.text(), width_ - 2 * box_inset);
}

float TextBox::height_of(int lines) {
  return static_cast<float>(lines) * box_line_pitch + 1;
}

void TextBox::unfold() {
  constexpr std::size_t most_rows = 4;
  if (!takes_paragraphs_) {
    rows_ = static_cast<int>(std::clamp<std::size_t>(lines_.lines().size(), 1, most_rows));
  }
}

void TextBox::rewrap() {
  lines_.wrap(buffer_.text(), width_ - 2 * box_inset);
  unfold();
  const std::size_t line = lines_.line_of(buffer_.caret());
  first_line_ = std::clamp(first_line_, line - std::min<std::size_t>(line, rows_ - 1), line);
  scroll_by(0);
}

void TextBox::scroll_by(int lines) {
  const std::ptrdiff_t last = std::max<std::ptrdiff_t>(std::ssize(lines_.lines()) - rows_, 0);
  first_line_ =
      std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(first_line_) + lines, 0, last);
}

void TextBox::erase_selection() {
  const auto [from, to] = selection();
  buffer_.move_caret_to(to);
  buffer_.erase_back_to(from);
  anchor_ = from;
}

void TextBox::insert(std::string_view text) {
  erase_selection();
  takes_paragraphs_ ? buffer_.insert_lines(text) : buffer_.insert(text);
  anchor_ = buffer_.caret();
}

void TextBox::command(char letter) {
  const auto [from, to] = selection();
  if (letter == 'a') {
    anchor_ = 0;
    buffer_.press(exhibits::EditKey::end);
  } else if (letter == 'z') {
    buffer_ = {};
    buffer_.insert_lines(original_);
    anchor_ = buffer_.caret();
  } else if ((letter == 'c' || letter == 'x') && to > from) {
    copied_ = text().substr(from, to - from);
    if (letter == 'x') {
      erase_selection();
    }
  }
}

void TextBox::move_caret(Key key) {
  const std::vector<TextLines::Line>& all = lines_.lines();
  const std::size_t at = lines_.line_of(buffer_.caret());
  const TextLines::Line& line = all[at];
  if (key == Key::left || key == Key::right) {
    buffer_.press((key == Key::left) != line.right_to_left ? exhibits::EditKey::left
                                                           : exhibits::EditKey::right);
  } else if (key == Key::home) {
    buffer_.move_caret_to(takes_paragraphs_ ? line.begin : 0);
  } else if (key == Key::end) {
    const float beyond = line.right_to_left ? -width_ : 2 * width_;
    buffer_.move_caret_to(takes_paragraphs_ ? lines_.byte_at(line, beyond) : text().size());
  } else {
    const int step = key == Key::up || key == Key::down ? 1 : rows_;
    const std::ptrdiff_t to =
        static_cast<std::ptrdiff_t>(at) + (key == Key::up || key == Key::page_up ? -step : step);
    buffer_.move_caret_to(to < 0 ? 0
                          : to >= std::ssize(all)
                              ? text().size()
                              : lines_.byte_at(all[to], lines_.x_of(line, buffer_.caret())));
  }
}

void TextBox::type(const Keystroke& stroke) {
  if (!stroke.key) {
    insert(stroke.text);
  } else if (const Key key = *stroke.key; stroke.command != 0) {
    command(stroke.command);
  } else if (key == Key::enter) {
    insert("\n");
  } else if (key == Key::backspace || key == Key::erase) {
    anchor_ != buffer_.caret() ? erase_selection() : buffer_.press(*edit_key_of(key));
    anchor_ = buffer_.caret();
  } else if (key >= Key::home && key <= Key::up) {
    const auto [from, to] = selection();
    if (from != to && !stroke.shift && (key == Key::left || key == Key::right)) {
      buffer_.move_caret_to(key == Key::left ? from : to);
    } else {
      move_caret(key);
    }
    anchor_ = stroke.shift ? anchor_ : buffer_.caret();
  } else {
    return;
  }
  rewrap();
}

void TextBox::point_at(const glm::vec2& point, bool selecting) {
  const float row = std::floor(static_cast<float>(rows_) / 2 - point.y / box_line_pitch);
  const auto line = static_cast<std::size_t>(std::clamp(
      static_cast<float>(first_line_) + std::clamp(row, -1.0F, static_cast<float>(rows_)), 0.0F,
      static_cast<float>(lines_.lines().size() - 1)));
  buffer_.move_caret_to(lines_.byte_at(lines_.lines()[line], point.x + width_ / 2 - box_inset));
  anchor_ = selecting ? anchor_ : buffer_.caret();
  rewrap();
}

void TextBox::draw(Board& board, const glm::vec2& centre, bool active) const {
  using exhibits::plate;
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  const glm::vec2 size(width_, height());
  board.add_part(plate({centre, 0.02F}, size, 0.4F, active ? accent : palette.rule));
  board.add_part(
      plate({centre, 0.04F}, size - 0.16F, 0.33F, palette.ground * glm::vec4(0.4F, 0.4F, 0.4F, 1)));

  const std::vector<TextLines::Line>& all = lines_.lines();
  const auto [from, to] = selection();
  glm::vec2 left = centre + glm::vec2(box_inset - width_ / 2,
                                      static_cast<float>(rows_ - 1) / 2 * box_line_pitch);
  for (std::size_t index = first_line_; index < std::min(first_line_ + rows_, all.size());
       ++index, left.y -= box_line_pitch) {
    const TextLines::Line& line = all[index];
    if (active && from < line.end && to > line.begin && from < to) {
      const float one = lines_.x_of(line, from);
      const float other = lines_.x_of(line, to);
      board.add_part(plate({left.x + (one + other) / 2, left.y, 0.06F},
                           {std::abs(other - one), box_line_pitch}, 0, palette.rule));
    } else if (active && from == to && lines_.line_of(from) == index) {
      board.add_part(
          plate({left.x + lines_.x_of(line, from), left.y, 0.06F}, {0.11F, 1.2F}, 0, accent));
    }
    board.add_block(lines_.set(line, palette.ink), left, 0.08F);
  }
  if (std::ssize(all) > rows_) {  // a thumb shows that there is more
    const float per_line = (size.y - 0.6F) / static_cast<float>(all.size());
    const float length = per_line * static_cast<float>(rows_);
    const float top = centre.y + size.y / 2 - 0.3F - per_line * static_cast<float>(first_line_);
    board.add_part(plate({centre.x + width_ / 2 - 0.28F, top - length / 2, 0.06F},
                         {0.18F, std::max(length, 0.3F)}, 0.09F, palette.quiet_ink));
  }
}

}  // namespace vitrine::shell
