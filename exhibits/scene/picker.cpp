#include "exhibits/scene/picker.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "exhibits/scene/traversal.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t triangles_worth_an_index = 2'000;
constexpr std::size_t triangles_too_many_to_scan = 1'000'000;

struct Candidate {
  float entry = 0;  // into its box
  LocalRay ray;
  const render::Part* part = nullptr;
  pointers::TargetId target = pointers::no_target;
};

// Spares nearly every part the inverse of its transform.
bool passes_near(const pointers::Ray& ray, const render::Box& box, const glm::mat4& world) {
  const glm::vec3 centre = world * glm::vec4(box.centre(), 1);
  const glm::vec3 half = box.size() * 0.5F;
  const float radius = glm::length(world[0]) * half.x + glm::length(world[1]) * half.y +
                       glm::length(world[2]) * half.z;
  const float along = std::max(glm::dot(centre - ray.origin, ray.direction), 0.0F);
  return glm::distance(ray.at(along), centre) <= radius;
}

std::optional<Candidate> candidate_of(const pointers::Ray& ray, const render::Part& part,
                                      const Resolved& state) {
  if (part.mesh->indices.empty()) {
    return std::nullopt;
  }
  const float margin = pick_radius(*part.mesh);
  const render::Box box{part.mesh->bounds.min - margin, part.mesh->bounds.max + margin};
  const glm::mat4 world = state.world_from_node * part.transform;
  if (!passes_near(ray, box, world)) {
    return std::nullopt;
  }
  const glm::dmat4 inverse = glm::inverse(glm::dmat4(world));
  const LocalRay local{glm::vec3(inverse * glm::dvec4(ray.origin, 1)),
                       glm::vec3(inverse * glm::dvec4(ray.direction, 0))};
  const auto entry = enter_box(local, box);
  if (!entry || !std::isfinite(glm::dot(local.origin, local.direction))) {
    return std::nullopt;
  }
  return Candidate{*entry, local, &part,
                   state.touch == Touch::block ? pointers::no_target : state.target.packed()};
}

}  // namespace

std::optional<pointers::Hit> Picker::pick(const SceneTree& tree, const pointers::Ray& ray,
                                          const glm::vec3& eye) {
  std::vector<Candidate> candidates;
  for_each_shown(tree, eye, [&](const Node& node, const Resolved& state) {
    if (state.touch == Touch::none) {
      return;
    }
    for (const render::Part& part : node.pick_shapes.empty() ? node.parts : node.pick_shapes) {
      if (const auto candidate = candidate_of(ray, part, state)) {
        candidates.push_back(*candidate);
      }
    }
  });
  std::ranges::stable_sort(candidates, {}, &Candidate::entry);

  // What lies in a wall, as lettering does, is in front of it.
  constexpr float flush = 1e-3F;
  std::optional<pointers::Hit> nearest;
  float to_beat = std::numeric_limits<float>::infinity();
  for (const Candidate& candidate : candidates) {
    if (candidate.entry > to_beat) {
      break;
    }
    const MeshHandle& mesh = candidate.part->mesh;
    std::optional<float> distance = candidate.entry;
    if (const TriangleIndex* index = index_of(mesh, ray.origin)) {
      distance = index->hit(candidate.ray);
    } else if (mesh->triangle_count() < triangles_too_many_to_scan) {
      distance = scan_mesh(candidate.ray, *mesh);
    }
    const float handicap = candidate.target == pointers::no_target ? flush : 0;
    if (distance && *distance + handicap < to_beat) {
      to_beat = *distance + handicap;
      nearest = {candidate.target, *distance, ray.at(*distance)};
    }
  }
  return nearest;
}

void Picker::prepare(const SceneTree& tree, NodeId node) {
  for (const render::Part& part : tree[node].parts) {
    if (part.mesh->triangle_count() >= triangles_too_many_to_scan) {
      index_of(part.mesh, tree.world_from(node)[3]);
    }
  }
  for (const NodeId child : tree.children(node)) {
    prepare(tree, child);
  }
}

void Picker::forget_unfinished() {
  std::erase_if(indexes_, [](const auto& entry) { return !entry.second || entry.first.expired(); });
}

std::size_t Picker::index_count() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(indexes_, [](const auto& entry) { return entry.second != nullptr; }));
}

const TriangleIndex* Picker::index_of(const MeshHandle& mesh, const glm::vec3& place) {
  if (mesh->triangle_count() < triangles_worth_an_index) {
    return nullptr;
  }
  if (const auto known = indexes_.find(mesh); known != indexes_.end()) {
    return known->second.get();
  }
  std::erase_if(indexes_, [](const auto& entry) { return entry.first.expired(); });
  const MeshKey key = mesh;
  indexes_[key] = nullptr;
  if (!device_) {
    device_ = TriangleIndex::make_device();
  }
  workers_.submit(
      [this, key, device = device_]() -> Workers::Finish {
        // While a slider is dragged, most meshes are gone before their turn comes.
        const MeshHandle wanted = key.lock();
        if (!wanted || !device) {
          return nullptr;
        }
        return [this, key, index = std::make_shared<const TriangleIndex>(device, *wanted)] {
          if (index->built()) {
            indexes_[key] = index;
          }
        };
      },
      place);
  return nullptr;
}

}  // namespace vitrine::exhibits
