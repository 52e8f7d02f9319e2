#pragma once

#include "camera/mover.hpp"
#include "shell/input.hpp"

namespace vitrine::shell {

/// What a replay asks for, or else the held keys, under the profile's bindings.
camera::MoveInput move_input_of(const Input& input, const config::Settings& settings);

}  // namespace vitrine::shell
