#include "shell/pointing/screen_pointers.hpp"

#include <cmath>

namespace vitrine::shell {

void ScreenPointers::aim_cursor(const MouseInput& mouse, const Visitor& visitor,
                                const LayerStack& layers) {
  const bool free =
      visitor.on_foot() && !visitor.in_headset() && !mouse.captured && !mouse.interrupted;
  const std::optional<glm::vec2> at = free ? mouse.position : std::nullopt;
  cursor_motion_ = at && cursor_at_ ? *at - *cursor_at_ : glm::vec2(0);
  cursor_at_ = at;
  if (at) {
    cursor_.set_view(visitor.pose(), visitor.world().fov, visitor.size(), visitor.world().shift);
    cursor_.move_to(*at);
  }
  const std::optional<pointers::Ray> ray = at ? cursor_.ray() : std::nullopt;
  const bool serves = ray && (always_a_cursor_ || cursor_.pressed() || layers.hits_pinned(*ray));
  if (!serves) {
    cursor_.lose();
  }
  cursor_.set_pressed(serves && mouse.left);
}

void ScreenPointers::aim(const Input& input, const Visitor& visitor, const LayerStack& layers) {
  aim_cursor(input.mouse, visitor, layers);
  fingers_.set_view(visitor.pose(), visitor.world().fov, input.size, visitor.world().shift);
  for (const Touch& touch : input.touches) {
    if (touch.position) {
      fingers_.touch(touch.finger, *touch.position);
    } else {
      fingers_.lift(touch.finger);
    }
  }
  if (input.touches_lost) {
    fingers_.lose();
  }
  fingers_.advance();
}

std::optional<exhibits::GlideRequest> ScreenPointers::handle(const pointers::PointerEvent& event,
                                                             Visitor& visitor) const {
  constexpr float floor_thickness = 0.03F;
  if (event.action == pointers::PointerAction::drag) {
    const double per_pixel = 2 * std::tan(visitor.world().fov / 2) / visitor.size().y;
    const glm::vec2 motion = event.pointer == cursor_.id() ? cursor_motion_ : fingers_.motion();
    visitor.mode().swipe(glm::dvec2(motion.x, -motion.y) * per_pixel);
  } else if (event.action == pointers::PointerAction::click && event.hit &&
             event.target() == pointers::no_target &&
             std::abs(event.hit->point.y) < floor_thickness) {
    return visitor.glide_to_spot(camera::on_floor(event.hit->point));
  }
  return std::nullopt;
}

std::optional<Pinch> ScreenPointers::take_pinch(const Visitor& visitor) {
  const std::optional<glm::vec2> now = fingers_.pinch_centre();
  const std::optional<glm::vec2> before = std::exchange(pinch_centre_, now);
  if (fingers_.pinch() == 1 && (!now || !before || now == before)) {
    return std::nullopt;
  }
  const glm::dvec2 size = visitor.size();
  const auto on_view = [&](glm::dvec2 pixel) {
    const glm::dvec2 from_gaze =
        (pixel - size / 2.0) * glm::dvec2(1, -1) / size.y - glm::dvec2(visitor.framing().shift);
    return from_gaze * 2.0 * std::tan(visitor.world().fov / 2);
  };
  const glm::vec2 to = now.value_or(before.value_or(glm::vec2(size) / 2.0F));
  return Pinch{on_view(before.value_or(to)), on_view(to), fingers_.pinch()};
}

}  // namespace vitrine::shell
