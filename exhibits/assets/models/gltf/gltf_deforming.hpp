#pragma once

#include <set>

#include "exhibits/assets/models/gltf/gltf_scene.hpp"
#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// The places of the nodes whose meshes the builder's animation bends or morphs. Past the limits
/// there are none, and the builder gets a warning.
std::set<int> deforming_nodes(const GltfFile& file, const GltfScene& scene, ModelBuilder& builder);

}  // namespace vitrine::exhibits
