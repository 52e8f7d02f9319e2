#pragma once

#include <map>
#include <memory>
#include <optional>

#include "exhibits/base/workers.hpp"
#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/scene/triangle_index.hpp"
#include "pointers/hit.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

/// Finds what a ray meets. A mesh is scanned triangle by triangle until a worker has indexed it,
/// which is asked for when a ray first comes near. Abandon the workers' jobs before it goes.
class Picker {
 public:
  explicit Picker(Workers& workers) : workers_(workers) {}

  /// The nearest thing, of all that `eye` is shown.
  std::optional<pointers::Hit> pick(const SceneTree& tree, const pointers::Ray& ray,
                                    const glm::vec3& eye);

  /// Starts on the meshes below `node` that are too large to scan within a frame. Until its index
  /// is there, such a mesh is picked by a coarser level, or else by its box.
  void prepare(const SceneTree& tree, NodeId node);

  /// Keeps only the finished indexes of meshes that are still there. Call it when the workers' jobs
  /// have been abandoned.
  void forget_unfinished();
  std::size_t index_count() const;

 private:
  using MeshHandle = std::shared_ptr<const render::Mesh>;
  using MeshKey = std::weak_ptr<const render::Mesh>;

  std::optional<float> hit_mesh(const MeshHandle& mesh, const glm::mat4& world,
                                const pointers::Ray& ray);
  void forget_gone();
  const TriangleIndex* index_of(const MeshHandle& mesh, const glm::vec3& place);

  Workers& workers_;
  TriangleIndex::Device device_;
  std::map<MeshKey, std::shared_ptr<const TriangleIndex>, std::owner_less<>> indexes_;
  std::vector<std::pair<float, std::size_t>> roots_;  // that a ray enters; kept for its capacity
};

}  // namespace vitrine::exhibits
