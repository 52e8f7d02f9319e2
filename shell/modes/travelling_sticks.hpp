#pragma once

#include <array>
#include <optional>

#include "camera/headset_rig.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

using ControllerPair = std::array<ControllerInput, 2>;

/// Decides which of a wearer's sticks travels, and which turns.
class TravellingSticks {
 public:
  /// Once a frame. Keys that move take the place of both sticks.
  camera::Sticks read(const ControllerPair& held, const camera::MoveInput& keys, bool aiming);
  /// The side whose stick travels: the left, unless the right is alone.
  std::optional<std::size_t> side() const { return side_; }

 private:
  std::optional<std::size_t> side_ = 0;
};

}  // namespace vitrine::shell
