#pragma once

#include "shell/room/session.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// How the others are to see this visitor. It is good until the scene or the mode changes.
room::Presence presence_of(const Visitor& visitor, const Input& input);

/// Where one of the mode's pointers rests on a piece, if any does.
std::optional<room::Beam> beam_of(const Visitor& visitor, const pointers::Router& router);

/// Whether keys, sticks or the wheel move the view away from where it was led. Looking round on
/// foot does not.
bool asks_to_move(const Visitor& visitor, const Input& input);

}  // namespace vitrine::shell
