#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/stage.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {

/// A white board along the foot of a wall, and the line of shadow above it.
void add_skirting(render::Mesh& mesh, LightAtlas& atlas, const Facet& wall, const glm::vec3& paint,
                  float texel_size);
/// The line of shadow where a wall meets the ceiling.
void add_ceiling_gap(render::Mesh& mesh, LightAtlas& atlas, const Facet& wall,
                     const glm::vec3& paint, float texel_size);

/// The four walls, with their skirting.
std::vector<StagePiece> build_walls(const StagePlan& plan, const LightField& light,
                                    JobSystem& jobs = inline_jobs());

/// The same walls as the floor reflects them: blurred, and the more so the higher up.
render::Panorama wall_panorama(const StagePlan& plan, const LightField& light);

}  // namespace vitrine::exhibits
