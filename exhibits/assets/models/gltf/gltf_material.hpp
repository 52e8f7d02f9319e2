#pragma once

#include "exhibits/assets/models/gltf/gltf_buffers.hpp"
#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// The material, whose textures the builder fills in by the time it finishes. Throws BadContent.
std::shared_ptr<const render::Material> read_gltf_material(GltfBuffers& buffers, int index,
                                                           ModelBuilder& builder);

}  // namespace vitrine::exhibits
