#pragma once

#include <optional>
#include <string>

#include "exhibits/base/change.hpp"
#include "exhibits/surface/surface_spec.hpp"

// A surface's state as JSON. The keys:
//   formula, tour_formula, refused_formula   texts; see SurfaceState
//   params          the formula's parameters. A change may name any slider that is shown.
//   unused_params   those of earlier formulas, which keep their values
//   box_params      the parameters for which the box was fitted
//   dials           the point, the traces, the level, the direction and the view
//   show, levels    as in a file
//   see_through     null until the visitor has chosen
//   draw            the objects, as in a file; null while `formula` is drawn alone
//   hidden, points  by id: true or false; and where a point was dragged to, or null
//   edited          the id of the object in the text field, or "" for a new one
//   keypad          whether an editable plot shows its keys
//   camera          azimuth and elevation, each null where the plot stands unturned
//   playing         for each slider that moves by itself, how far it is; null stops one
namespace vitrine::exhibits {

ExhibitState surface_json(const SurfaceSpec& spec, const SurfaceState& state);

/// The state in which a change leaves a surface, once it has eased. Throws StateError.
SurfaceState changed_surface(const SurfaceSpec& spec, SurfaceState state,
                             const ExhibitChange& change);

/// What a preset does to a surface that shows `formula`.
ExhibitChange preset_change(const SurfaceSpec& spec, const SurfacePreset& preset,
                            const maths::Formula& formula);
/// What takes a surface to the objects of `state`.
ExhibitChange objects_change(const SurfaceState& state);
ExhibitState overlays_json(const std::set<Overlay>& show);

struct FormulaFault {
  std::string message;
  std::optional<std::size_t> character;  // counted from 0
};

/// Puts the formula in the state, or else leaves the state alone and says why it cannot be drawn.
std::optional<FormulaFault> try_new_formula(const SurfaceSpec& spec, SurfaceState& state,
                                            std::string_view text);
/// The same for whatever the text field stands for: the formula, or the edited object.
std::optional<FormulaFault> try_typing(const SurfaceSpec& spec, SurfaceState& state,
                                       std::string_view text);

}  // namespace vitrine::exhibits
