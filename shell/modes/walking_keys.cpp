#include "shell/modes/walking_keys.hpp"

#include <algorithm>

#include "camera/comfort/dead_zone.hpp"

namespace vitrine::shell {

glm::dvec2 walking_stick(const Input& input, const config::Settings& settings) {
  return camera::beyond_dead_zone(input.gamepad.left_stick,
                                  settings[config::Setting::cl_stick_dead_zone]);
}

camera::MoveInput move_input_of(const Input& input, const config::Settings& settings) {
  if (input.scripted) {
    return *input.scripted;
  }
  const Intent& intent = input.intent;
  const glm::dvec2 stick = walking_stick(input, settings);
  const auto bounded = [](double axis) { return std::clamp(axis, -1.0, 1.0); };
  // A wearer looks with the head, so the stick that looks on a screen turns them.
  const double stick_turn = input.headset ? intent.look.x : 0;
  return {
      .forward = bounded(intent.axis(Action::forward, Action::back) +
                         intent.axis(Action::up, Action::down) + stick.y),
      .right = bounded(intent.axis(Action::right, Action::left) + stick.x),
      .turn_left = bounded(intent.axis(Action::turn_left, Action::turn_right) - stick_turn),
      .run = intent.held.has(Action::run),
      .jump = intent.held.has(Action::jump),
      .crouch = intent.held.has(Action::crouch),
  };
}

}  // namespace vitrine::shell
