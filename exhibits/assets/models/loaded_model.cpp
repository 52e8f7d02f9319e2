#include "exhibits/assets/models/loaded_model.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "exhibits/assets/models/deformation.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<ModelNode> nodes_in_loop(const ModelAnimation& animation, double seconds) {
  return nodes_at(animation, animation.seconds > 0 ? glm::mod(seconds, animation.seconds) : 0);
}

}  // namespace

bool LoadedModel::deforms() const {
  return std::ranges::any_of(
      animation.anchors, [](const PartAnchor& anchor) { return anchor.deformation != nullptr; });
}

PartsMemory memory_of(const std::vector<render::Part>& parts) {
  std::set<const void*> counted{nullptr};
  PartsMemory memory;
  for (const render::Part& part : parts) {
    if (counted.insert(part.mesh.get()).second) {
      memory.meshes += render::bytes_of(*part.mesh);
    }
    const auto count = [&](const render::TextureMap& map) {
      const bool is_new = counted.insert(map.texture.get()).second;
      memory.textures += is_new ? render::bytes_of(*map.texture) : 0;
    };
    count(part.material->relief_map);
    for (const auto map : model_maps) {
      count((*part.material).*map);
    }
  }
  return memory;
}

render::Box model_bounds(const LoadedModel& model, const glm::mat3& rotation) {
  render::Box bounds;
  for (const render::Part& part : model.parts) {
    const render::Affine turned(glm::mat4(rotation) * part.transform);
    for (const glm::vec3& position : part.mesh->positions) {
      bounds.include(turned(position));
    }
  }
  return bounds;
}

std::vector<glm::mat4> part_transforms_at(const LoadedModel& model, double seconds) {
  const ModelAnimation& animation = model.animation;
  const std::vector<glm::dmat4> world = world_transforms(nodes_in_loop(animation, seconds));
  std::vector<glm::mat4> transforms;
  transforms.reserve(animation.anchors.size());
  for (const PartAnchor& anchor : animation.anchors) {
    glm::dmat4 transform = anchor.node < 0 ? anchor.offset : world[anchor.node] * anchor.offset;
    transform[3] -= glm::dvec4(model.origin, 0);
    transforms.emplace_back(transform);
  }
  return transforms;
}

void deform_parts(const LoadedModel& model, double seconds, std::vector<render::Part>& parts) {
  const std::vector<ModelNode> nodes = nodes_in_loop(model.animation, seconds);
  const std::vector<glm::dmat4> world = world_transforms(nodes);
  std::map<const Deformation*, std::shared_ptr<const render::Mesh>> made;  // instances share one
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Deformation* deformation = model.animation.anchors[index].deformation.get();
    if (deformation == nullptr) {
      continue;
    }
    std::shared_ptr<const render::Mesh>& shared = made[deformation];
    if (!shared) {
      render::Mesh mesh = deformation->base;
      deform(mesh, deformation->rig, nodes[deformation->node].weights,
             joint_matrices(deformation->skin, world));
      for (glm::vec3& position : mesh.positions) {
        position -= deformation->centre;
      }
      finish_deformed(mesh);
      shared = render::share(std::move(mesh));
    }
    parts[index].mesh = shared;
  }
}

}  // namespace vitrine::exhibits
