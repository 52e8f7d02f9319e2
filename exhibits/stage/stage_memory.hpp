#pragma once

#include <cstddef>
#include <span>

#include "exhibits/scene/stage_plan.hpp"

// Estimates in bytes, which bake nothing.
namespace vitrine::exhibits {

/// Of the meshes and textures that `build_stage` makes.
std::size_t stage_memory(const StagePlan& plan);

/// Of a light map for so many square metres.
std::size_t light_map_memory(float area, float texel_size);
std::size_t furniture_memory(std::span<const Furniture> furniture);

}  // namespace vitrine::exhibits
