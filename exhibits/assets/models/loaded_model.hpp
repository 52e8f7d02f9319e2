#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "exhibits/assets/models/model_animation.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

struct ClusterHierarchy;

/// A model in its file's units and axes, but moved so that the middle of its bounds is at zero:
/// floats could not hold the detail of a scan that lies far from its origin.
struct LoadedModel {
  std::vector<render::Part> parts;  // in the rest pose; none, with a warning, if there is no mesh
  glm::dvec3 origin{0};       // a point p of the file, such as an annotation's, lies at p - origin
  std::size_t triangles = 0;  // every instance counts
  std::size_t memory_bytes = 0;       // meshes and textures, each once
  std::vector<std::string> warnings;  // each reads "FILE: what"
  ModelAnimation animation;
  /// If it is set, the first parts only stand in for these: see `clustered`.
  std::shared_ptr<const ClusterHierarchy> clusters;

  bool animated() const { return !animation.tracks.empty(); }
  bool deforms() const;
};

/// The maps that a model's file can give a material.
inline constexpr std::array model_maps{
    &render::Material::base_color_map, &render::Material::metallic_roughness_map,
    &render::Material::normal_map, &render::Material::occlusion_map,
    &render::Material::emissive_map};

struct PartsMemory {
  std::size_t meshes = 0;
  std::size_t textures = 0;

  std::size_t total() const { return meshes + textures; }
};

/// In bytes. What several parts share counts once.
PartsMemory memory_of(const std::vector<render::Part>& parts);

/// The exact box round the rest pose once `rotation` has turned it about zero. It visits every
/// vertex, so call it on a worker. Empty for a model without parts.
render::Box model_bounds(const LoadedModel& model, const glm::mat3& rotation = glm::mat3(1));

/// The transform of each of `parts` at `seconds` into the animation, which loops.
std::vector<glm::mat4> part_transforms_at(const LoadedModel& model, double seconds);

/// Gives those of `parts`, the model's own, that are skinned or morph their meshes at `seconds`.
void deform_parts(const LoadedModel& model, double seconds, std::vector<render::Part>& parts);

}  // namespace vitrine::exhibits
