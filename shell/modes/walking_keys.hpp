#pragma once

#include "camera/mover.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// What a replay asks for, or else the bound keys and the gamepad.
camera::MoveInput move_input_of(const Input& input, const config::Settings& settings);

/// The gamepad's left stick without its drift.
glm::dvec2 walking_stick(const Input& input, const config::Settings& settings);

}  // namespace vitrine::shell
