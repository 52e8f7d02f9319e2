#include "shell/overlay/hint_line.hpp"

#include <algorithm>

namespace vitrine::shell {

void HintLine::show(std::string text) {
  text_ = std::move(text);
  age_ = 0;
  made_for_ = {};
}

void HintLine::draw(const exhibits::Typesetter& typesetter, const Screen& screen,
                    render::DrawList& list) {
  constexpr double stay_seconds = 7;
  constexpr double fade_seconds = 1;
  const double left = std::clamp((stay_seconds + fade_seconds - age_) / fade_seconds, 0.0, 1.0);
  if (text_.empty() || left == 0) {
    return;
  }
  if (made_for_ != screen) {
    made_for_ = screen;
    const float point = screen.scale;
    const exhibits::TextBlock text = typesetter.set(text_, {.size = 14 * point,
                                                            .color = overlay_colors::ink,
                                                            .width = screen.size.x - 56 * point,
                                                            .align = exhibits::Align::centre,
                                                            .anchor = {0.5F, 0.5F}});
    const glm::vec2 size(text.extent.longest_line + 32 * point, text.extent.size.y + 10 * point);
    const glm::vec2 centre(screen.size.x / 2, screen.size.y - 8 * point - size.y / 2);
    width_ = size.x;
    canvas_ = {};
    canvas_.add_panel(centre - size / 2.0F, size, overlay_colors::ground, 14 * point);
    canvas_.add_text(text, centre);
  }
  const glm::vec2 taken = corner_ * screen.size;
  const bool reaches_corner = width_ + 2 * taken.x > screen.size.x;
  canvas_.draw(list, static_cast<float>(left), {0, reaches_corner ? -taken.y : 0});
}

}  // namespace vitrine::shell
