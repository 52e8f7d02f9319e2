#include <algorithm>

#include "camera/orbit_rig.hpp"
#include "pointers/cursor_pointer.hpp"
#include "shell/modes/mode.hpp"
#include "shell/modes/walking_keys.hpp"

namespace vitrine::shell {
namespace {

constexpr double least_distance = 0.25;
constexpr double views_per_drag = 2.5;  // a drag down the window turns by this many heights

class OrbitMode final : public Mode {
 public:
  std::string_view name() const override { return "orbit"; }

  void open(const exhibits::Opening& opening, const World& /*world*/) override {
    refit(opening);
    rig_.place(opening.orbit_eye, opening.orbit_centre);
  }

  void refit(const exhibits::Opening& opening) override {
    greatest_distance_ = opening.greatest_orbit_distance;
    rig_.set_distance_limits(least_distance, greatest_distance_);
  }

  void place(const camera::Pose& pose, const World& /*world*/) override { rig_.place(pose); }

  void take_over(const camera::Pose& eye, double gaze_metres, const World& /*world*/) override {
    rig_.place(eye.position, eye.position + camera::look_direction(eye) * gaze_metres);
  }

  void restore_view(const camera::Pose& eye, std::optional<double> distance,
                    const World& world) override {
    if (distance) {
      rig_.restore(
          {eye.position + camera::look_direction(eye) * *distance, *distance, eye.yaw, eye.pitch});
    } else {
      place(eye, world);
    }
  }

  std::optional<double> orbit_distance() const override { return rig_.distance(); }

  void glide(const exhibits::GlideRequest& request, const World& world) override {
    if (request.raised_eye) {
      rig_.glide_to(*request.raised_eye, request.viewpoint.target, world.settings, world.area);
    } else {
      rig_.glide_to(request.viewpoint, world.area, world.settings);
    }
  }

  void advance(const Input& input, const World& world) override {
    steer(input, world);
    rig_.advance(input.seconds);
    rig_.keep_indoors(world.area);

    // A drag goes as far round a coin as round a statue.
    turn_per_view_ = views_per_drag * world.framing;
    radians_per_pixel_ = turn_per_view_ * world.fov / input.size.y;
    cursor_.set_view(rig_.pose(), world.fov, input.size, world.shift);
    if (input.mouse.position && !input.mouse.interrupted) {
      position_ = *input.mouse.position;
      cursor_.move_to(position_);
    } else {
      cursor_.lose();
    }
    cursor_.set_pressed(input.mouse.left);
  }

  void swipe(glm::dvec2 by) override { rig_.turn(-by.x * turn_per_view_, by.y * turn_per_view_); }

  // What lies between the fingers, at the centre's depth, stays between them.
  void pinch(const Pinch& pinch) override {
    const double before = rig_.distance();
    const double after = std::clamp(before / pinch.spread, least_distance, greatest_distance_);
    const camera::Pose eye = rig_.pose();
    const glm::dvec3 shift(pinch.from * before - pinch.to * after, 0);
    glm::dvec3 centre = rig_.centre() + glm::dmat3(camera::world_from_eye(eye)) * shift;
    constexpr double lowest = 0.1;
    centre.y = std::max(centre.y, lowest);
    const glm::dvec3 moved = centre - camera::look_direction(eye) * after;
    rig_.carry({moved.x, std::max(moved.y, lowest), moved.z}, centre);
  }

  std::optional<camera::Viewpoint> handle(const pointers::PointerEvent& event) override {
    if (event.pointer != cursor_.id()) {
      return std::nullopt;
    }
    if (event.action == pointers::PointerAction::press) {
      dragged_to_ = position_;
    } else if (event.action == pointers::PointerAction::drag && dragged_to_ != position_) {
      const glm::dvec2 turn = glm::dvec2(dragged_to_ - position_) * radians_per_pixel_;
      rig_.turn(turn.x, turn.y);
      dragged_to_ = position_;
    }
    return std::nullopt;
  }

  void draw(render::DrawList& list, const pointers::Router& /*router*/) const override {
    list.fade = static_cast<float>(rig_.fade());
  }

  std::vector<pointers::Pointer*> pointers() override { return {&cursor_}; }
  camera::Pose pose() const override { return rig_.pose(); }
  bool gliding() const override { return rig_.gliding(); }
  std::vector<camera::Arrival> take_arrivals() override { return rig_.take_arrivals(); }

 private:
  // Keys and sticks move the eye: to the right, upward, closer.
  void steer(const Input& input, const World& world) {
    constexpr double notches_per_second = 6;
    const Intent& intent = input.intent;
    const glm::dvec2 stick = walking_stick(input, world.settings);
    const double turn = world.settings.radians(config::Setting::sv_turn_speed) * input.seconds;
    const double yaw = turn * (intent.axis(Action::turn_right, Action::turn_left) +
                               intent.axis(Action::right, Action::left) + stick.x + intent.look.x);
    const double pitch = turn / 2 *
                         (intent.axis(Action::down, Action::up) +
                          intent.axis(Action::look_up, Action::look_down) - intent.look.y);
    const double notches =
        input.mouse.wheel +
        notches_per_second * input.seconds * (intent.axis(Action::forward, Action::back) + stick.y);
    if (yaw != 0 || pitch != 0) {
      rig_.turn(yaw, pitch);
    }
    if (notches != 0) {
      rig_.zoom(notches);
    }
  }

  camera::OrbitRig rig_;
  pointers::CursorPointer cursor_{0};
  glm::vec2 position_{0};
  glm::vec2 dragged_to_{0};
  double turn_per_view_ = views_per_drag;
  double radians_per_pixel_ = 0;
  double greatest_distance_ = least_distance;
};

}  // namespace

std::unique_ptr<Mode> make_orbit_mode() {
  return std::make_unique<OrbitMode>();
}

}  // namespace vitrine::shell
