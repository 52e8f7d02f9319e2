#pragma once

#include <span>

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/gallery/fittings.hpp"
#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// A ceiling is lit by what the walls give back, so dark paint dims and tints it.
AmbientFunction over_walls_of(const glm::vec3& paint, AmbientFunction ambient);

/// Facets that face down, in the ceiling's paint.
render::Part build_plaster(std::span<const Facet> facets, const AmbientFunction& ambient,
                           float texel_size, JobSystem& jobs = inline_jobs());

/// The ceiling with its laylights, and the tracks and lamps that hang from it.
std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light,
                                      JobSystem& jobs = inline_jobs());

}  // namespace vitrine::exhibits
