// What fingers do to the view, in whatever mode.

#include <cmath>

#include "shell/visit/visit.hpp"

namespace vitrine::shell {

std::optional<camera::Viewpoint> Visit::handle_finger(const pointers::PointerEvent& event) {
  constexpr float floor_thickness = 0.03F;
  if (event.action == pointers::PointerAction::drag) {
    const double per_pixel = 2 * std::tan(world().fov / 2) / still_.size.y;
    const glm::vec2 motion = event.pointer == cursor_.id() ? cursor_motion_ : fingers_.motion();
    mode_->swipe(glm::dvec2(motion.x, -motion.y) * per_pixel);
  } else if (event.action == pointers::PointerAction::click &&
             event.target() == pointers::no_target &&
             std::abs(event.hit->point.y) < floor_thickness) {
    return camera::viewpoint_facing(camera::on_floor(event.hit->point), mode_->pose().yaw,
                                    settings_[config::Setting::sv_eye_height]);
  }
  return std::nullopt;
}

void Visit::follow_pinch() {
  const std::optional<glm::vec2> now = fingers_.pinch_centre();
  const std::optional<glm::vec2> before = std::exchange(pinch_centre_, now);
  if (fingers_.pinch() == 1 && (!now || !before || now == before)) {
    return;
  }
  const auto on_view = [this](glm::dvec2 pixel) {
    const glm::dvec2 size = still_.size;
    return (2.0 * pixel - size) * glm::dvec2(1, -1) * std::tan(world().fov / 2) / size.y;
  };
  const glm::vec2 to = now.value_or(before.value_or(glm::vec2(still_.size) / 2.0F));
  const glm::dvec2 from = on_view(before.value_or(to));
  if (on_foot()) {
    // A visitor on foot cannot float up to a picture, so the view is magnified.
    lens_.pinch(fingers_.pinch());
  }
  guide_.hold();
  mode_->pinch({from, on_view(to), fingers_.pinch()});
}

}  // namespace vitrine::shell
