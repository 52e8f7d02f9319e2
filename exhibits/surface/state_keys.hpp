#pragma once

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

// The keys that set a surface's state, which an exhibit, a preset and a tour's step all have.
namespace vitrine::exhibits {

using SliderRanges = std::map<std::string, maths::Range, std::less<>>;

std::optional<std::set<Overlay>> read_overlays(const config::Value& value, maths::SurfaceForm form,
                                               const SurfaceSpec& spec);
std::optional<std::vector<double>> read_levels(const config::Table& table);
/// `point` and `view`.
void read_dials(const config::Table& table, NamedValues& values);
/// `params`, each of which must lie on one of `sliders`.
void read_slider_values(const config::Table& table, const SliderRanges& sliders,
                        NamedValues& values);

/// The state in which a tour's step leaves a surface that was in `state`.
SurfaceState read_surface_step(const config::Table& step, const SurfaceSpec& spec,
                               SurfaceState state);

}  // namespace vitrine::exhibits
