#pragma once

#include "exhibits/base/state_reader.hpp"
#include "exhibits/surface/surface_state_json.hpp"

// The parts of `changed_surface` that are about a plot's objects and its motion. They throw
// StateError.
namespace vitrine::exhibits {

/// The change's `draw`, or else the state's objects.
std::vector<maths::PlotObject> listed_in(const SurfaceSpec& spec, const SurfaceState& state,
                                         const ExhibitChange& change);
/// `hidden`, `points` and `edited`.
void change_objects(SurfaceState& state, const StateReader& values);
void change_camera(PlotCamera& camera, const StateReader& angles);
/// A slider that the change moves stops playing, and so does one that has gone.
void change_playing(const SurfaceSpec& spec, SurfaceState& state, const StateReader& values);

/// What to tell a visitor whose typing gave this error.
FormulaFault typing_fault(const SurfaceState& state, std::string_view text,
                          const maths::PlotError& error);

}  // namespace vitrine::exhibits
