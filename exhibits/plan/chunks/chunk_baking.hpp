#pragma once

#include <vector>

#include "exhibits/base/job_system.hpp"
#include "exhibits/plan/chunks/chunk_recipe.hpp"
#include "exhibits/plan/chunks/plan_finishes.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// Coarse light takes a twentieth of the time, and passes from across a room.
enum class ChunkDetail { none, coarse, fine };

/// Builds a chunk and bakes its light. It takes time: call it on a worker. Props are not baked.
std::vector<StagePiece> bake_chunk(const ChunkRecipe& recipe, ChunkDetail detail,
                                   const Typesetter& typesetter, JobSystem& jobs = inline_jobs());

}  // namespace vitrine::exhibits
