#include <algorithm>

#include "camera/first_person_rig.hpp"
#include "pointers/centre_pointer.hpp"
#include "shell/modes/mode.hpp"
#include "shell/modes/walking_keys.hpp"

namespace vitrine::shell {
namespace {

/// Radians to the left and upward.
glm::dvec2 turn_asked(const Input& input, const config::Settings& settings) {
  constexpr double counts_per_second = 1200;  // the mouse that a full stick is worth
  glm::dvec2 counts = input.mouse.captured ? -input.mouse.motion : glm::vec2(0);
  if (settings.on(config::Setting::cl_invert_look)) {
    counts.y = -counts.y;
  }
  counts += input.intent.look * glm::dvec2(-1, 1) * counts_per_second * input.seconds;
  const double nod = input.intent.axis(Action::look_up, Action::look_down) * input.seconds *
                     settings.radians(config::Setting::sv_turn_speed) / 2;
  return counts * settings.radians(config::Setting::cl_sensitivity) + glm::dvec2(0, nod);
}

class FirstPersonMode final : public Mode {
 public:
  std::string_view name() const override { return "fps"; }

  void place(const camera::Pose& pose, const World& world) override {
    rig_.place(pose, world.settings);
  }

  void glide(const exhibits::GlideRequest& request, const World& world) override {
    rig_.glide_to(request.viewpoint, world.area, world.settings);
  }

  void advance(const Input& input, const World& world) override {
    look(input, world);
    rig_.advance(input.seconds, move_input_of(input, world.settings), world.area, world.settings);

    camera::Pose aim = rig_.pose();
    aim.yaw += reach_.x;
    aim.pitch = std::clamp(aim.pitch + reach_.y, -camera::greatest_pitch, camera::greatest_pitch);
    reticle_.set_eye(aim);
    if (input.mouse.interrupted) {
      reticle_.lose();
    }
    reticle_.set_pressed(input.mouse.left || input.intent.held.has(Action::press));
  }

  void swipe(glm::dvec2 by) override { rig_.look(by.x, -by.y); }

  void pinch(const Pinch& pinch) override {
    const glm::dvec2 turn = glm::atan(pinch.to) - glm::atan(pinch.from);
    rig_.look(turn.x, -turn.y);
  }

  void draw(render::DrawList& list, const pointers::Router& /*router*/) const override {
    list.fade = static_cast<float>(rig_.fade());
  }

  std::vector<pointers::Pointer*> pointers() override { return {&reticle_}; }
  camera::Pose pose() const override { return rig_.pose(); }
  const camera::MoveState* body() const override { return &rig_.state(); }
  camera::FirstPersonRig* walker() override { return &rig_; }
  bool gliding() const override { return rig_.gliding(); }
  std::vector<camera::Arrival> take_arrivals() override { return rig_.take_arrivals(); }

 private:
  // While a control is held, the mouse or the stick moves the reticle and leaves the view alone.
  void look(const Input& input, const World& world) {
    const double zoom = world.fov / world.settings.radians(config::Setting::cl_fov);
    const glm::dvec2 turn = turn_asked(input, world.settings) * zoom;
    if (world.handling) {
      const double aspect = static_cast<double>(input.size.x) / input.size.y;
      const glm::dvec2 edge(std::atan(std::tan(world.fov / 2) * aspect), world.fov / 2);
      reach_ = glm::clamp(reach_ + turn, -edge, edge);
      return;
    }
    reach_ = glm::dvec2(0);
    if (turn != glm::dvec2(0)) {
      rig_.look(turn.x, turn.y);
    }
  }

  camera::FirstPersonRig rig_;
  pointers::CentrePointer reticle_{0};
  glm::dvec2 reach_{0};  // the reticle's yaw and pitch from the middle of the view
};

}  // namespace

std::unique_ptr<Mode> make_first_person_mode() {
  return std::make_unique<FirstPersonMode>();
}

}  // namespace vitrine::shell
