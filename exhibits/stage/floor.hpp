#pragma once

#include <span>

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// Adds the floor from `min` to `max` in (x, z), less the wells among `furniture`.
void add_floor(render::Mesh& mesh, LightAtlas& atlas, const glm::vec2& min, const glm::vec2& max,
               std::span<const Furniture> furniture, const glm::vec2& repeat, float texel_size);

/// The floor with its wells cut out. `finish` repeats every `repeat` metres in x and z.
StagePiece build_floor(const StagePlan& plan, const LightField& light, render::Material finish,
                       const glm::vec2& repeat, JobSystem& jobs = inline_jobs());

}  // namespace vitrine::exhibits
