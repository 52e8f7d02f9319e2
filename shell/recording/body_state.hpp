#pragma once

#include <string>
#include <string_view>

#include "camera/mover.hpp"

// The language of `sim state`: all of a body's state but its facing, to the bit.
namespace vitrine::shell {

/// "x=1.5 z=-3 crouched=1". What is as it would be for a body at rest at the origin is left out.
std::string format_body_state(const camera::MoveState& state);

/// Throws CommandError.
camera::MoveState parse_body_state(std::string_view text);

}  // namespace vitrine::shell
