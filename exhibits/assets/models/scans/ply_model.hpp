#pragma once

#include <string_view>

#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// Adds a PLY's mesh or point cloud. Assimp is not used, as it would round a surveyed scan's
/// doubles to floats before they can be centred. Throws BadContent.
void add_ply_model(std::string_view content, ModelBuilder& builder);

}  // namespace vitrine::exhibits
