#pragma once

#include "exhibits/assets/models/gltf/gltf_scene.hpp"
#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// Adds the scene's meshes with their materials. One that cannot be read is left out with a
/// warning. Throws BadContent if that leaves none.
void add_gltf_parts(GltfBuffers& buffers, const GltfScene& scene, ModelBuilder& builder);

}  // namespace vitrine::exhibits
