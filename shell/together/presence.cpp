#include "shell/together/presence.hpp"

#include <algorithm>

#include "shell/modes/walking_keys.hpp"
#include "shell/together/piece_frames.hpp"

namespace vitrine::shell {
namespace {

std::optional<camera::Pose> hand_pose(const HeadsetInput& headset, std::size_t side,
                                      const glm::mat4& world_from_tracking) {
  constexpr std::size_t palm = 0;
  constexpr std::size_t middle_knuckle = 12;
  if (const std::optional<HandInput>& joints = headset.hands.at(side)) {
    const render::Affine in_world(world_from_tracking);
    return camera::looking_at(in_world((*joints)[palm]), in_world((*joints)[middle_knuckle]));
  }
  const ControllerInput& controller = headset.controllers.at(side);
  if (!controller.aim || !controller.tracked) {
    return std::nullopt;
  }
  const TrackedPose held{controller.grip.value_or(*controller.aim).position,
                         controller.aim->orientation};
  return camera::pose_of_eye(world_from_tracking * held.matrix());
}

}  // namespace

room::Presence presence_of(const Visitor& visitor, const Input& input) {
  Mode& mode = visitor.mode();
  room::Presence presence{visitor.venue().scene().id, mode.pose(), mode.body(), mode.walker()};
  for (std::size_t side = 0; input.headset && side < presence.hands.size(); ++side) {
    presence.hands.at(side) = hand_pose(*input.headset, side, mode.world_from_tracking());
  }
  return presence;
}

std::optional<room::Beam> beam_of(const Visitor& visitor, const pointers::Router& router) {
  std::optional<room::Beam> beam;
  for (const pointers::Pointer* pointer : visitor.mode().pointers()) {
    const std::optional<pointers::Hit> hit = router.hit(pointer->id());
    const std::optional<pointers::Ray> ray = pointer->ray();
    const auto exhibit = hit && ray ? visitor.venue().exhibit_at(hit->target) : std::nullopt;
    const auto frame = exhibit ? frame_of(visitor.venue(), *exhibit) : std::nullopt;
    if (const auto point = frame
                               ? frame->on_piece(seen_point(visitor.venue(), *exhibit, *ray, *hit))
                               : std::nullopt) {
      beam = {ray->origin, *point, *exhibit};
    }
  }
  return beam;
}

bool asks_to_move(const Visitor& visitor, const Input& input) {
  const Intent& intent = input.intent;
  if (!visitor.on_foot()) {
    return move_input_of(input, visitor.settings()).moves() || input.mouse.wheel != 0 ||
           intent.look != glm::dvec2(0) || intent.axis(Action::look_up, Action::look_down) != 0;
  }
  constexpr float pushed = 0.6F;
  return input.headset && input.headset->focused &&
         std::ranges::any_of(input.headset->controllers, [](const ControllerInput& controller) {
           return std::abs(controller.stick.y) > pushed;
         });
}

}  // namespace vitrine::shell
