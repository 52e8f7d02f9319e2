#include <utility>

#include "camera/headset_rig.hpp"
#include "shell/menu/menu.hpp"
#include "shell/modes/headset_pointers.hpp"
#include "shell/modes/held_controllers.hpp"
#include "shell/modes/travelling_sticks.hpp"
#include "shell/modes/walking_keys.hpp"
#include "shell/modes/wearing.hpp"

namespace vitrine::shell {
namespace {

class HeadsetMode final : public Mode {
 public:
  std::string_view name() const override { return "vr"; }
  bool in_headset() const override { return true; }

  void place(const camera::Pose& pose, const World& /*world*/) override {
    rig_.place(pose);
    wearing_.keep_place();
  }

  void glide(const exhibits::GlideRequest& request, const World& world) override {
    rig_.glide_to(request.viewpoint, world.area, world.settings);
  }

  void advance(const Input& input, const World& world) override {
    HeadsetInput headset = input.headset.value_or(HeadsetInput{});
    held_controllers_.sift(headset, input.seconds);
    const ControllerPair held = headset.focused ? headset.controllers : ControllerPair{};
    follow_head(headset, input.seconds);
    const camera::Sticks sticks =
        sticks_.read(held, move_input_of(input, world.settings), rig_.teleport_arc().has_value());
    rig_.advance(input.seconds, sticks, world.area, world.settings);
    pointers_.aim(headset, rig_.world_from_tracking(), input.seconds,
                  rig_.teleport_arc() ? sticks_.side() : std::nullopt);

    const bool menu_button = held[0].menu || held[1].menu;
    menu_asked_ = !std::exchange(menu_button_, menu_button) && menu_button;
    vibrates_ = world.settings.on(config::Setting::vr_haptics);
  }

  void attend(const pointers::Router& router, Menu& menu, const World& world) override {
    // The gaze that has opened the menu is left resting on the floor.
    pointers_.attend(router, world, menu.is_open() || menu.gaze_paused() || rig_.gliding());
    menu.set_gazing(pointers_.gazing());
    if (std::exchange(menu_asked_, false)) {
      menu.toggle();
    }
    if (const double turn = menu.take_turn(); turn != 0) {
      const camera::Pose head = rig_.pose();
      rig_.place({head.position, head.yaw + turn});
      rig_.advance(0, {}, world.area, world.settings);  // finds the ground before this is drawn
      pointers_.follow(rig_.world_from_tracking());
    }
  }

  // Hands, the gaze and some controllers have no stick, so a click on the floor travels there.
  std::optional<camera::Viewpoint> handle(const pointers::PointerEvent& event) override {
    constexpr float floor_thickness = 0.03F;
    if (event.action != pointers::PointerAction::click || event.target() != pointers::no_target ||
        (std::abs(event.hit->point.y) > floor_thickness &&
         !pointers_.is_on_ground(event.pointer))) {
      return std::nullopt;
    }
    const camera::Pose head = rig_.pose();
    return camera::viewpoint_facing(camera::on_floor(event.hit->point), head.yaw, head.position.y);
  }

  void draw(render::DrawList& list, const pointers::Router& router) const override {
    pointers_.draw(list, router, markers_);
    if (const auto& arc = rig_.teleport_arc()) {
      markers_.draw_arc(list, *arc);
    }
    list.vignette = static_cast<float>(rig_.vignette());
    list.fade = static_cast<float>(rig_.fade());
  }

  float take_pulse(std::size_t hand) override {
    const std::optional<pointers::HapticPulse> pulse = pointers_.take_pulse(hand);
    return pulse && vibrates_ ? pulse->amplitude : 0;
  }

  std::vector<pointers::Pointer*> pointers() override { return pointers_.all(); }
  camera::Pose pose() const override { return rig_.pose(); }
  const camera::MoveState* body() const override { return &rig_.state(); }
  glm::mat4 world_from_tracking() const override { return rig_.world_from_tracking(); }
  bool gliding() const override { return rig_.gliding(); }
  std::vector<camera::Arrival> take_arrivals() override { return rig_.take_arrivals(); }

 private:
  /// Sets `recentred` if the play area has moved in the world for any cause.
  void follow_head(HeadsetInput& headset, double seconds) {
    const std::optional<Wearing::PutOn> put_on = wearing_.advance(headset, seconds);
    if (headset.recentred) {
      rig_.recentre();
    }
    if (!headset.head) {
      return;
    }
    rig_.assume_height(headset.floor_guessed ? std::optional<double>(assumed_eye_height)
                                             : std::nullopt);
    rig_.track(headset.head->matrix());
    if (put_on) {
      rig_.track(put_on->from.matrix());
      rig_.recentre();
      rig_.track(headset.head->matrix());
      headset.recentred = true;
      if (put_on->seen) {
        rig_.blink();
      }
    }
    if (rig_.gliding()) {
      wearing_.keep_place();
    }
  }

  camera::HeadsetRig rig_;
  Wearing wearing_;
  HeldControllers held_controllers_;
  HeadsetPointers pointers_;
  xr::Markers markers_;
  TravellingSticks sticks_;
  bool menu_button_ = false;
  bool menu_asked_ = false;
  bool vibrates_ = true;
};

}  // namespace

std::unique_ptr<Mode> make_headset_mode() {
  return std::make_unique<HeadsetMode>();
}

}  // namespace vitrine::shell
