#include "camera/headset_rig.hpp"
#include "pointers/controller_pointer.hpp"
#include "shell/modes/mode.hpp"
#include "shell/modes/walking_keys.hpp"
#include "shell/xr/controller_model.hpp"

namespace vitrine::shell {
namespace {

/// The left stick walks and the right one turns. A controller alone does both: forward and back
/// walk, and sideways turns.
camera::Sticks sticks_of(const std::array<ControllerInput, 2>& hands) {
  const auto& [left, right] = hands;
  if (left.aim.has_value() == right.aim.has_value()) {
    return {left.stick, right.stick.x};
  }
  const glm::vec2 stick = left.aim ? left.stick : right.stick;
  return std::abs(stick.x) > std::abs(stick.y) ? camera::Sticks{.turn = stick.x}
                                               : camera::Sticks{.walk = {0, stick.y}};
}

class HeadsetMode final : public Mode {
 public:
  std::string_view name() const override { return "vr"; }

  void place(const camera::Pose& pose, const World& /*world*/) override { rig_.place(pose); }

  void glide(const exhibits::GlideRequest& request, const World& world) override {
    rig_.glide_to(request.viewpoint, world.area, world.settings);
  }

  void advance(const Input& input, const World& world) override {
    const HeadsetInput headset = input.headset.value_or(HeadsetInput{});
    hands_ = headset.focused ? headset.controllers : std::array<ControllerInput, 2>{};
    if (headset.recentred) {
      rig_.recentre();
    }
    if (headset.head) {
      rig_.track(headset.head->matrix());
    }
    camera::Sticks sticks = sticks_of(hands_);
    if (const auto keys = move_input_of(input, world.settings); keys.moves()) {
      sticks = {{keys.right, keys.forward}, -keys.turn_left};
    }
    rig_.advance(input.seconds, sticks, world.area, world.settings);

    for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
      if (const auto& aim = hands_[hand].aim) {
        controllers_[hand].set_aim(rig_.world_from_tracking() * aim->matrix());
      } else {
        controllers_[hand].lose();
      }
      controllers_[hand].set_trigger(hands_[hand].trigger);
    }
  }

  // Some controllers have no stick, so a click on the floor travels there.
  std::optional<camera::Viewpoint> handle(const pointers::PointerEvent& event) override {
    constexpr float floor_thickness = 0.03F;
    if (event.action != pointers::PointerAction::click || event.target() != pointers::no_target ||
        std::abs(event.hit->point.y) > floor_thickness) {
      return std::nullopt;
    }
    const camera::Pose head = rig_.pose();
    return camera::viewpoint_facing(camera::on_floor(event.hit->point), head.yaw, head.position.y);
  }

  void draw(render::DrawList& list, const pointers::Router& router) const override {
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
      const pointers::PointerId id = controllers_[hand].id();
      xr::RayEnd end{.clickable = router.hovered(id) != pointers::no_target};
      if (const std::optional<pointers::Hit> hit = router.hit(id)) {
        end.distance = hit->distance;
      }
      model_.draw(list, hands_[hand], rig_.world_from_tracking(), end);
    }
    list.vignette = static_cast<float>(rig_.vignette());
    list.fade = static_cast<float>(rig_.fade());
  }

  float take_pulse(std::size_t hand) override {
    return controllers_.at(hand).take_pulse().value_or(pointers::HapticPulse{}).amplitude;
  }

  std::vector<pointers::Pointer*> pointers() override {
    return {&controllers_.front(), &controllers_.back()};
  }
  camera::Pose pose() const override { return rig_.pose(); }
  const camera::MoveState* body() const override { return &rig_.state(); }
  glm::mat4 world_from_tracking() const override { return rig_.world_from_tracking(); }
  bool gliding() const override { return rig_.gliding(); }
  std::vector<camera::Arrival> take_arrivals() override { return rig_.take_arrivals(); }

 private:
  camera::HeadsetRig rig_;
  std::array<ControllerInput, 2> hands_;
  std::array<pointers::ControllerPointer, 2> controllers_{pointers::ControllerPointer(0),
                                                          pointers::ControllerPointer(1)};
  xr::ControllerModel model_;
};

}  // namespace

std::unique_ptr<Mode> make_headset_mode() {
  return std::make_unique<HeadsetMode>();
}

}  // namespace vitrine::shell
