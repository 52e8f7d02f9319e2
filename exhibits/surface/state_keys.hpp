#pragma once

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

// The keys that set a surface's state, which an exhibit, a preset and a tour's step all have.
namespace vitrine::exhibits {

using SliderRanges = std::map<std::string, maths::Range, std::less<>>;

/// Without a form, which may be unknown or may change, any overlay is taken.
std::optional<std::set<Overlay>> read_overlays(const config::Value& value,
                                               std::optional<maths::SurfaceForm> form,
                                               const SurfaceSpec& spec);
std::optional<std::vector<double>> read_levels(const config::Table& table);
/// `point` and `view`.
void read_dials(const config::Table& table, NamedValues& values);
/// `camera`, which also ends a view from the top.
void read_view(const config::Table& table, PlotCamera& camera, NamedValues& values);
/// `reveal` and `hide`, which name objects of `state`.
void read_visibility(const config::Table& table, const SurfaceState& state,
                     std::map<std::string, bool, std::less<>>& hidden);
/// The `formula` of a preset or a step.
std::optional<maths::Formula> read_new_formula(const config::Table& table, const SurfaceSpec& spec);
/// `params`, each of which must lie on one of `sliders`.
void read_slider_values(const config::Table& table, const SliderRanges& sliders,
                        NamedValues& values);

/// The state in which a tour's step leaves a surface that was in `state`.
SurfaceState read_surface_step(const config::Table& step, const SurfaceSpec& spec,
                               SurfaceState state);

}  // namespace vitrine::exhibits
