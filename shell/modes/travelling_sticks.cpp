#include "shell/modes/travelling_sticks.hpp"

#include <cmath>
#include <utility>

namespace vitrine::shell {
namespace {

std::optional<std::size_t> travelling_side(const ControllerPair& held) {
  if (held[0].aim) {
    return 0;
  }
  return held[1].aim ? std::optional<std::size_t>(1) : std::nullopt;
}

/// The left stick travels and the right one turns. A controller alone does both: forward and back
/// travel, and sideways turns, unless the thumb merely rolls while it aims a teleport.
camera::Sticks sticks_of(const ControllerPair& held, std::size_t side, bool aiming) {
  const glm::vec2 stick = held[side].stick;
  const glm::mat4 aim = held[side].aim->matrix();
  if (held[0].aim && held[1].aim) {
    return {stick, held[1].stick.x, aim};
  }
  if (aiming) {
    return {stick, 0, aim};
  }
  return std::abs(stick.x) > std::abs(stick.y) ? camera::Sticks{{0, 0}, stick.x, aim}
                                               : camera::Sticks{{0, stick.y}, 0, aim};
}

}  // namespace

camera::Sticks TravellingSticks::read(const ControllerPair& held, const camera::MoveInput& keys,
                                      bool aiming) {
  const std::optional<std::size_t> before = std::exchange(side_, travelling_side(held));
  if (keys.moves()) {
    return {{keys.right, keys.forward}, -keys.turn_left};
  }
  // An arc whose controller has gone is dropped, and not let go of by the other one.
  return side_ && side_ == before ? sticks_of(held, *side_, aiming) : camera::Sticks{};
}

}  // namespace vitrine::shell
