#pragma once

#include <functional>

#include "exhibits/assets/models/levels/graded_model.hpp"
#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// Packs what only a renderer reads, as `grade.packing` asks, and sets `model.textures`.
void pack_model(GradedModel& model, Grade grade, JobSystem& jobs);

using TextureSwap = std::function<std::shared_ptr<const render::Texture>(
    const std::shared_ptr<const render::Texture>&)>;

/// Replaces each of the model's textures by what `swap` gives, which is asked once for each.
void swap_textures(GradedModel& model, const TextureSwap& swap);

}  // namespace vitrine::exhibits
