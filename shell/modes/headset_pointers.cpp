#include "shell/modes/headset_pointers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "camera/moves/ground.hpp"
#include "shell/menu/menu.hpp"

namespace vitrine::shell {
namespace {

std::optional<glm::vec3> ground_at(const std::optional<pointers::Hit>& hit, const World& world) {
  if (!hit || hit->target != pointers::no_target) {
    return std::nullopt;
  }
  constexpr double underfoot = 0.03;
  const glm::dvec2 spot = camera::on_floor(hit->point);
  const glm::dvec3 feet =
      camera::at_height(spot, camera::standing_height(world.area, spot, world.settings));
  if (std::abs(hit->point.y - feet.y) > underfoot ||
      !camera::can_stand(world.area, feet, world.settings)) {
    return std::nullopt;
  }
  return feet;
}

xr::RayEnd end_of(const pointers::Pointer& pointer, const pointers::Router& router) {
  xr::RayEnd end{.clickable = router.hovered(pointer.id()) != pointers::no_target};
  if (const std::optional<pointers::Hit> hit = router.hit(pointer.id())) {
    end.distance = hit->distance;
  }
  return end;
}

}  // namespace

void HeadsetPointers::aim(const HeadsetInput& headset, const glm::mat4& world_from_tracking,
                          double seconds, std::optional<std::size_t> busy) {
  shown_ = headset.focused ? headset : HeadsetInput{};
  world_from_tracking_ = world_from_tracking;
  for (std::size_t side = 0; side < controllers_.size(); ++side) {
    const ControllerInput& controller = shown_.controllers[side];
    if (controller.aim && side != busy) {
      controllers_[side].set_aim(world_from_tracking * controller.aim->matrix());
    } else {
      controllers_[side].lose();
    }
    controllers_[side].set_trigger(controller.trigger);
    // Some runtimes make up joints for a hand that holds a controller.
    if (controller.aim || !shown_.head) {
      shown_.hands[side].reset();
    }
    aim_hand(side, seconds);
  }
  aim_gaze(seconds);
}

void HeadsetPointers::aim_hand(std::size_t side, double seconds) {
  pointers::HandPointer& hand = hands_[side];
  // After a recentring the steadied ray would sweep across from where the room used to be.
  if (!shown_.hands[side] || shown_.recentred) {
    hand.lose();
    return;
  }
  hand.track(*shown_.hands[side], shown_.head->matrix(), world_from_tracking_, seconds);
  // An arm that hangs points at nothing, whatever its fingers do.
  if (hand.aim().y < -std::sin(glm::radians(65.0F))) {
    hand.lose();
  }
}

void HeadsetPointers::aim_gaze(double seconds) {
  constexpr double blip_seconds = 2;  // a hand that is out of the cameras' sight is soon back
  const bool empty_handed = shown_.head && !shown_.hands[0] && !shown_.hands[1] &&
                            std::ranges::none_of(shown_.controllers, [](const auto& held) {
                              return held.aim.has_value();
                            });
  seconds_empty_handed_ =
      empty_handed ? seconds_empty_handed_ + std::min(seconds, blip_seconds / 8) : 0;
  seconds_to_dwell_ = seconds;
  if (seconds_empty_handed_ >= blip_seconds) {
    gaze_.set_eye(camera::pose_of_eye(world_from_tracking_ * shown_.head->matrix()));
  } else {
    gaze_.lose();
  }
}

void HeadsetPointers::attend(const pointers::Router& router, const World& world,
                             bool gaze_only_for_menu) {
  for (std::size_t id = 0; id < count; ++id) {
    ground_.at(id) = ground_at(router.hit(static_cast<pointers::PointerId>(id)), world);
  }
  const pointers::TargetId target = router.hovered(gaze_.id());
  const std::optional<pointers::Hit> hit = router.hit(gaze_.id());
  auto effect = pointers::Dwell::nothing;
  if (hit && (Menu::owns(target) || !gaze_only_for_menu)) {
    if (hit->is_handle) {
      effect = pointers::Dwell::grips;
    } else if (target != pointers::no_target || is_on_ground(gaze_.id())) {
      effect = pointers::Dwell::clicks;
    }
  }
  gaze_.dwell(std::exchange(seconds_to_dwell_, 0), world.settings[config::Setting::vr_dwell_time],
              target, effect);
}

std::vector<pointers::Pointer*> HeadsetPointers::all() {
  return {&controllers_.front(), &controllers_.back(), &hands_.front(), &hands_.back(), &gaze_};
}

bool HeadsetPointers::is_on_ground(pointers::PointerId pointer) const {
  return static_cast<std::size_t>(pointer) < count && ground_.at(pointer).has_value();
}

std::optional<pointers::HapticPulse> HeadsetPointers::take_pulse(std::size_t side) {
  return controllers_.at(side).take_pulse();
}

void HeadsetPointers::draw(render::DrawList& list, const pointers::Router& router,
                           const xr::Markers& markers) const {
  const auto draw_landing = [&](const pointers::Pointer& pointer, float squeeze) {
    constexpr float in_earnest = 0.3F;
    if (const auto& feet = ground_.at(pointer.id()); feet && squeeze > in_earnest) {
      markers.draw_landing(list, *feet);
    }
  };
  const auto draw_ray = [&](const pointers::Pointer& pointer, float squeeze, float gap) {
    if (const std::optional<pointers::Ray> ray = pointer.ray()) {
      ray_model_.draw(list, *ray, end_of(pointer, router), squeeze, gap);
      draw_landing(pointer, squeeze);
    }
  };
  for (std::size_t side = 0; side < controllers_.size(); ++side) {
    const ControllerInput& controller = shown_.controllers[side];
    controller_model_.draw(list, controller, world_from_tracking_,
                           end_of(controllers_[side], router).clickable);
    draw_ray(controllers_[side], controller.trigger, 0);
    if (const auto& joints = shown_.hands[side]) {
      constexpr float past_the_fingers = 0.11F;
      hand_model_.draw(list, *joints, world_from_tracking_, hands_[side].pinch());
      draw_ray(hands_[side], hands_[side].pinch(), past_the_fingers);
    }
  }
  if (const std::optional<pointers::Ray> ray = gaze_.ray()) {
    markers.draw_gaze(list, *ray, end_of(gaze_, router), gaze_.progress(), gaze_.pressed());
    draw_landing(gaze_, gaze_.pressed() ? 0 : gaze_.progress());
  }
}

}  // namespace vitrine::shell
