#pragma once

#include "exhibits/assets/models/deformation.hpp"
#include "exhibits/assets/models/fault_tally.hpp"
#include "exhibits/assets/models/gltf/gltf_buffers.hpp"
#include "render/mesh.hpp"

namespace vitrine::exhibits {

/// How a node holds its mesh at rest.
struct RestPose {
  std::vector<double> morph_weights;
  std::vector<glm::mat4> joints;  // empty without a skin
};

/// The accessor of the primitive's positions, or null if it has none and so is not drawn.
const tinygltf::Accessor* position_accessor(const GltfFile& file,
                                            const tinygltf::Primitive& primitive);

/// From the JSON alone.
std::size_t stated_triangles(const GltfFile& file, const tinygltf::Primitive& primitive);

/// A primitive that has positions, as a valid mesh without its bad points and faces; triangles have
/// normals. Throws BadContent.
render::Mesh read_primitive(GltfBuffers& buffers, const tinygltf::Primitive& primitive,
                            const RestPose& pose, FaultTally& faults);

/// What it takes to pose a primitive that `read_primitive` has accepted. Throws BadContent.
Deformation read_deformation(GltfBuffers& buffers, const tinygltf::Primitive& primitive, Skin skin);

}  // namespace vitrine::exhibits
