#pragma once

#include "exhibits/assets/models/gltf/gltf_primitive.hpp"
#include "exhibits/assets/models/gltf/gltf_scene.hpp"

// Holds a glTF to the limits before any of its meshes is read. Each function throws BadContent.
namespace vitrine::exhibits {

/// Calls `visit` with each primitive that the node draws.
template <typename Visit>
void for_each_primitive(const GltfFile& file, const tinygltf::Node& node, const Visit& visit) {
  for (const tinygltf::Primitive& primitive : file.model.meshes[node.mesh].primitives) {
    if (position_accessor(file, primitive) != nullptr) {
      visit(primitive);
    }
  }
}

/// From the JSON alone.
void check_stated_size(const GltfFile& file, const GltfScene& scene);

/// From the headers of its Draco meshes, which need not agree with the JSON.
void check_draco_size(GltfBuffers& buffers, const GltfScene& scene);

}  // namespace vitrine::exhibits
