#include "exhibits/assets/models/gltf/gltf_deforming.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/models/gltf/gltf_sizes.hpp"

namespace vitrine::exhibits {
namespace {

/// For each skin: does a track move one of its joints?
std::vector<bool> moving_skins(const tinygltf::Model& model, const GltfScene& scene,
                               const ModelAnimation& animation) {
  std::vector<bool> moves(scene.nodes.size());
  for (const NodeTrack& track : animation.tracks) {
    moves[track.node] = moves[track.node] || track.property != NodeTrack::Property::weights;
  }
  for (std::size_t place = 0; place < moves.size(); ++place) {
    const int parent = scene.nodes[place].parent;
    moves[place] = moves[place] || (parent >= 0 && moves[parent]);
  }
  std::vector<bool> skins;
  skins.reserve(model.skins.size());
  for (const tinygltf::Skin& skin : model.skins) {
    skins.push_back(std::ranges::any_of(skin.joints, [&](int joint) {
      return joint >= 0 && joint < std::ssize(scene.places) && moves[scene.places[joint]];
    }));
  }
  return skins;
}

}  // namespace

std::set<int> deforming_nodes(const GltfFile& file, const GltfScene& scene, ModelBuilder& builder) {
  const std::vector<bool> skins = moving_skins(file.model, scene, builder.animation());
  std::set<int> places;
  for (const NodeTrack& track : builder.animation().tracks) {
    if (track.property == NodeTrack::Property::weights) {
      places.insert(static_cast<int>(track.node));
    }
  }
  std::size_t vertices = 0;
  std::size_t in_targets = 0;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    if (const int skin = node.source->skin; skin >= 0 && skin < std::ssize(skins) && skins[skin]) {
      places.insert(node.place);
    }
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      if (places.contains(node.place)) {
        const std::size_t count = position_accessor(file, primitive)->count;
        vertices += count;
        in_targets += count * primitive.targets.size();
      }
    });
  }
  if (vertices > limits::deforming_vertices || in_targets > limits::morph_target_vertices) {
    builder.warn(fmt::format(
        "its skins and morph targets stay at rest, as they move {} vertices, with {} in all "
        "targets, and at most {} and {} can play; simplify it",
        vertices, in_targets, limits::deforming_vertices, limits::morph_target_vertices));
    return {};
  }
  return places;
}

}  // namespace vitrine::exhibits
