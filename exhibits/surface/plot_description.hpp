#pragma once

#include "exhibits/maths/plot/result.hpp"
#include "exhibits/surface/surface_spec.hpp"

// From an exhibit's spec and state to what the maths layer makes a plot of.
namespace vitrine::exhibits {

/// An exhibit's own `formula` is a plot of one object.
maths::PlotDescription description_of(const SurfaceSpec& spec, const SurfaceState& state);
maths::PlotState plot_state_of(const SurfaceSpec& spec, const SurfaceState& state);

maths::RangeTexts texts_of(const maths::Ranges& ranges);
/// An object without an id is known by its place, from "1".
std::string id_in(const std::vector<maths::PlotObject>& list, std::size_t index);

/// The state with these objects, with a box fitted to them, and with a value for whatever lacked
/// one. Throws maths::PlotError if they cannot be drawn.
SurfaceState with_objects(const SurfaceSpec& spec, SurfaceState state,
                          std::vector<maths::PlotObject> list);

/// Whether there is a constraint for the state's formula to show.
bool has_constraint(const SurfaceSpec& spec, const SurfaceState& state);

/// One formula of a plot as an exhibit of its own would have it, which is all that overlays know.
struct FormulaView {
  std::shared_ptr<const SurfaceSpec> spec;
  SurfaceState state;
};

/// `object` is the result at `index`, and has a surface.
FormulaView view_of(const std::shared_ptr<const SurfaceSpec>& spec, const SurfaceState& state,
                    const maths::ObjectResult& object, std::size_t index);

}  // namespace vitrine::exhibits
