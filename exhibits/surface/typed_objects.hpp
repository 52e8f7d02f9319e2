#pragma once

#include <string>
#include <string_view>

#include "exhibits/surface/surface_spec.hpp"

// An object as one line of text: its mathematics alone, from which its kind is told, or else its
// keys, as in `flux: F; over: S`.
namespace vitrine::exhibits {

std::string typed_form(const maths::PlotObject& object);

/// The state with the typed object in place of the one that is being edited, or else after the
/// last, with an id of its own. That object is then the edited one. Throws maths::PlotError.
SurfaceState with_typed_object(const SurfaceSpec& spec, const SurfaceState& state,
                               std::string_view text);

/// Throws maths::PlotError if another object needs the edited one.
SurfaceState without_edited_object(const SurfaceSpec& spec, SurfaceState state);

/// A lone formula as a list of one object, to which more can be added. Throws maths::PlotError.
SurfaceState as_list_of_one(const SurfaceSpec& spec, const SurfaceState& state);

/// Null if none is being edited.
const maths::PlotObject* edited_object(const SurfaceState& state);

}  // namespace vitrine::exhibits
