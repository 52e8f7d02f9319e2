#pragma once

#include "camera/mover.hpp"
#include "shell/input.hpp"

namespace vitrine::shell {

/// What the held keys ask for, under the profile's bindings.
camera::MoveInput move_input_of(const KeySet& held, const config::Settings& settings);

}  // namespace vitrine::shell
