#include "shell/overlay/drop_down.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::shell {
namespace {

// In points.
constexpr float console_text_size = 13;
constexpr float console_margin = 14;
constexpr float prompt_height = 32;

exhibits::TextStyle console_style() {
  return {.face = exhibits::Typeface::mono};
}

float console_height(const Screen& screen) {
  return std::round(screen.size.y / 2);
}

glm::vec4 color_of(DropDown::Tone tone) {
  if (tone == DropDown::Tone::error) {
    return overlay_colors::alarm;
  }
  return tone == DropDown::Tone::command ? overlay_colors::ink : overlay_colors::quiet_ink;
}

}  // namespace

void DropDown::type(const Keystroke& stroke, const NextWords& next_words) {
  constexpr float page_lines = 8;
  if (stroke.key == Key::page_up || stroke.key == Key::page_down) {
    scroll(stroke.key == Key::page_up ? page_lines : -page_lines);
    return;
  }
  prompt_.reset();
  std::optional<std::string> line = editor_.take(stroke, next_words);
  if (line) {
    entered_.push_back(std::move(*line));
  } else if (!editor_.choices().empty()) {
    print(fmt::format("{}", fmt::join(editor_.choices(), "  ")), Tone::reply);
  }
}

std::optional<std::string> DropDown::take_line() {
  if (entered_.empty()) {
    return std::nullopt;
  }
  std::string line = std::move(entered_.front());
  entered_.pop_front();
  print("› " + line, Tone::command);
  return line;
}

void DropDown::print(std::string_view text, Tone tone) {
  constexpr std::size_t kept_lines = 500;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines_.push_back({std::string(text.substr(0, end)), tone});
    text.remove_prefix(std::min(end + 1, text.size()));
    if (lines_.size() > kept_lines) {
      lines_.pop_front();
    }
  }
  scrolled_ = 0;
  log_.reset();
}

void DropDown::scroll(float lines) {
  if (lines != 0) {
    scrolled_ = std::clamp(scrolled_ + lines, 0.0F, static_cast<float>(lines_.size() - 1));
    log_.reset();
  }
}

Canvas DropDown::log_sheet(const exhibits::Typesetter& typesetter, const Screen& screen) const {
  const float point = screen.scale;
  const float height = console_height(screen);
  Canvas canvas;
  canvas.add_panel({0, 0}, {screen.size.x, height}, overlay_colors::ground);
  canvas.add_panel({0, height}, {screen.size.x, std::ceil(point)}, overlay_colors::accent);
  float bottom = height - prompt_height * point;
  for (auto line = lines_.rbegin() + static_cast<int>(scrolled_);
       line != lines_.rend() && bottom > 0; ++line) {
    const exhibits::TextBlock text =
        typesetter.set(line->text,
                       {.size = console_text_size * point,
                        .color = color_of(line->tone),
                        .width = screen.size.x - 2 * console_margin * point},
                       console_style());
    bottom -= std::max(text.extent.size.y, console_text_size * point);
    canvas.add_text(text, {console_margin * point, bottom});
  }
  return canvas;
}

Canvas DropDown::prompt_sheet(const exhibits::Typesetter& typesetter, const Screen& screen) const {
  const float point = screen.scale;
  const exhibits::TextLayout layout{
      .size = console_text_size * point, .color = overlay_colors::ink, .anchor = {0, 0.5F}};
  const auto width_of = [&](const std::string& text) {
    return typesetter.measure(text, layout, console_style()).size.x;
  };
  // Spaces at the end of a line have no width, so the caret's place is measured up to a mark.
  const std::string prompt = "› ";
  const float caret =
      width_of(prompt + editor_.text().substr(0, editor_.caret()) + "|") - width_of("|");
  const float margin = console_margin * point;
  const glm::vec2 start(std::min(margin, screen.size.x - margin - caret),
                        console_height(screen) - prompt_height * point / 2);
  Canvas canvas;
  canvas.add_text(typesetter.set(prompt + editor_.text(), layout, console_style()), start);
  canvas.add_panel(glm::round(start + glm::vec2(caret, -8 * point)),
                   {std::ceil(1.5F * point), 16 * point}, overlay_colors::accent);
  return canvas;
}

void DropDown::draw(const exhibits::Typesetter& typesetter, const Screen& screen,
                    render::DrawList& list) {
  if (!open_) {
    return;
  }
  if (!log_ || made_for_ != screen) {
    log_ = log_sheet(typesetter, screen);
  }
  if (!prompt_ || made_for_ != screen) {
    prompt_ = prompt_sheet(typesetter, screen);
  }
  made_for_ = screen;
  log_->draw(list);
  prompt_->draw(list);
}

}  // namespace vitrine::shell
