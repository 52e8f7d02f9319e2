#pragma once

#include "exhibits/assets/models/gltf/gltf_buffers.hpp"
#include "exhibits/assets/models/model_animation.hpp"

// Each function throws BadContent.
namespace vitrine::exhibits {

/// The file's nodes, put in an order that has parents first.
struct GltfScene {
  struct MeshNode {
    int place;  // in `nodes`
    const tinygltf::Node* source;
  };

  std::vector<ModelNode> nodes;
  std::vector<int> places;           // where each of the file's nodes is in `nodes`
  std::vector<MeshNode> mesh_nodes;  // those of the default scene
};

GltfScene read_gltf_scene(const GltfFile& file);

/// How many times the node shows its mesh, from the JSON alone.
std::size_t instance_count(const GltfFile& file, const tinygltf::Node& node);

/// Each instance's transform within the node.
std::vector<glm::dmat4> read_instances(GltfBuffers& buffers, const tinygltf::Node& node);

/// The nodes and their tracks: the first clip, and each later one that moves other things.
ModelAnimation read_gltf_animation(GltfBuffers& buffers, const GltfScene& scene);

}  // namespace vitrine::exhibits
