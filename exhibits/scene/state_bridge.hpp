#pragma once

#include <any>

#include "exhibits/scene/exhibit.hpp"

// Release 0.2.0 set an exhibit's state through `set_param`, `take_state`, `memory` and `read_step`.
// These functions and the defaults of those four join them to `apply_change`, in both directions.
namespace vitrine::exhibits {

bool has_visitor_state(const Exhibit& exhibit);

/// Calls `apply_change`, or else `take_state` and `set_param`. Throws CommandError.
void deliver_change(Exhibit& exhibit, const ExhibitChange& change);

/// What `state_after_step` put in a tour's step. Null if `read_step` was overridden instead.
const ExhibitState* step_values(const std::any& state);

/// The `memory()` of an exhibit, less the state if that is carried as JSON.
Memory memory_besides_state(const Exhibit& exhibit);

/// For the end of a built-in exhibit's constructor. An extension that wraps such an exhibit hands
/// its `memory()` on, and expects the next one to go on from there.
void resume_from_memory(Exhibit& exhibit, const Memory& memory);

}  // namespace vitrine::exhibits
