#include "exhibits/scene/picker.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "exhibits/scene/traversal.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t triangles_worth_an_index = 48;
constexpr std::size_t triangles_too_many_to_scan = 100'000;
// What lies in a wall, as lettering does, is in front of it.
constexpr float flush = 1e-3F;

/// Tries many boxes against one ray.
class BoxProbe {
 public:
  explicit BoxProbe(const pointers::Ray& ray) : origin_(ray.origin) {
    for (int axis = 0; axis < 3; ++axis) {
      const float step = ray.direction[axis];
      inverse_[axis] = 1 / (std::abs(step) > 1e-20F ? step : 1e-20F);
    }
  }

  /// Infinite for a miss.
  float entry(const render::Box& box) const {
    const glm::vec3 low = (box.min - origin_) * inverse_;
    const glm::vec3 high = (box.max - origin_) * inverse_;
    const glm::vec3 in = glm::min(low, high);
    const glm::vec3 out = glm::max(low, high);
    const float first = std::max(std::max(in.x, in.y), std::max(in.z, 0.0F));
    return first <= std::min(std::min(out.x, out.y), out.z) * 1.0001F
               ? first
               : std::numeric_limits<float>::infinity();
  }

 private:
  glm::vec3 origin_;
  glm::vec3 inverse_{0};
};

render::Box pick_box(const render::Mesh& mesh) {
  const float margin = pick_radius(mesh);
  return {mesh.bounds.min - margin, mesh.bounds.max + margin};
}

/// `meet` gives the distance along a ray to the whole of a mesh, and this to what `cut` leaves.
template <typename Meet>
std::optional<float> meet_remainder(const glm::vec4& cut, const glm::mat4& world,
                                    const pointers::Ray& ray, const Meet& meet) {
  const glm::vec4 plane = glm::dvec4(cut) * glm::inverse(glm::dmat4(world));
  const float past = glm::dot(plane, glm::vec4(ray.origin, 1));
  const float rate = glm::dot(glm::vec3(plane), ray.direction);
  if (past > 0 && rate >= 0) {
    return std::nullopt;
  }
  const float start = past > 0 ? -past / rate : 0;
  const std::optional<float> further = meet(pointers::Ray{ray.at(start), ray.direction});
  return further && (rate <= 0 || past + *further * rate <= 0) ? std::optional(start + *further)
                                                               : std::nullopt;
}

}  // namespace

std::optional<pointers::Hit> Picker::pick(const SceneTree& tree, const pointers::Ray& ray,
                                          const glm::vec3& eye) {
  const BoxProbe probe(ray);
  roots_.clear();
  tree.root_boxes().search([&](const render::Box& box) { return std::isfinite(probe.entry(box)); },
                           [&](std::size_t root, const render::Box& box) {
                             roots_.emplace_back(probe.entry(box), root);
                           });
  std::ranges::sort(roots_);

  std::optional<pointers::Hit> nearest;
  float to_beat = std::numeric_limits<float>::infinity();
  const auto try_node = [&](const Node& node, const Resolved& state) {
    if (state.touch == Touch::none) {
      return;
    }
    const bool blocks = state.touch == Touch::block;
    const float handicap = blocks ? flush : 0;
    for (const render::Part& part : node.pick_shapes.empty() ? node.parts : node.pick_shapes) {
      if (part.mesh->indices.empty()) {
        continue;
      }
      const glm::mat4 world = state.world_from_node * part.transform;
      const render::Box box = render::transformed(pick_box(*part.mesh), world);
      const render::Material* material = part.material.get();
      const float share = material != nullptr && material->foremost ? render::foremost_share : 1;
      if (probe.entry({box.min - flush, box.max + flush}) * share >= to_beat) {
        continue;
      }
      const auto meet = [&](const pointers::Ray& along) {
        return hit_mesh(part.mesh, world, along);
      };
      const std::optional<float> distance = material != nullptr && material->cut
                                                ? meet_remainder(*material->cut, world, ray, meet)
                                                : meet(ray);
      if (distance && *distance * share + handicap < to_beat) {
        to_beat = *distance * share + handicap;
        nearest = {blocks ? pointers::no_target : state.target.packed(), *distance,
                   ray.at(*distance)};
      }
    }
  };
  for (const auto& [first_met, root] : roots_) {
    if (first_met < to_beat) {
      for_each_shown_from(tree, tree.roots()[root], {}, eye, try_node);
    }
  }
  return nearest;
}

std::optional<float> Picker::hit_mesh(const MeshHandle& mesh, const glm::mat4& world,
                                      const pointers::Ray& ray) {
  const glm::dmat3 inverse = glm::inverse(glm::dmat3(world));
  const LocalRay local{glm::vec3(inverse * (glm::dvec3(ray.origin) - glm::dvec3(world[3]))),
                       glm::vec3(inverse * glm::dvec3(ray.direction))};
  const std::optional<float> entry = enter_box(local, pick_box(*mesh));
  if (!entry || !std::isfinite(glm::dot(local.origin, local.direction))) {
    return std::nullopt;
  }
  if (const TriangleIndex* index = index_of(mesh, ray.origin)) {
    return index->hit(local);
  }
  const render::Mesh* level = mesh.get();
  while (level->triangle_count() >= triangles_too_many_to_scan && level->coarser) {
    level = level->coarser.get();
  }
  return level->triangle_count() < 10 * triangles_too_many_to_scan ? scan_mesh(local, *level)
                                                                   : entry;
}

void Picker::prepare(const SceneTree& tree, NodeId node) {
  for (const render::Part& part : tree[node].parts) {
    if (part.mesh->triangle_count() >= triangles_too_many_to_scan && !part.mesh->coarser) {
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

void Picker::forget_gone() {
  std::erase_if(indexes_, [](const auto& entry) { return entry.first.expired(); });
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
  forget_gone();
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
