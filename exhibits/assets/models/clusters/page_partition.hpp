#pragma once

#include "exhibits/assets/models/clusters/mesh_patch.hpp"
#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// Divides one level into pages of about equal size, by the planes of a k-d tree. Each level's
/// tree is turned another way, so that its borders cross those of the level before.
class PagePartition {
 public:
  /// The patches must outlive it. `places` is one more than the greatest of theirs.
  PagePartition(std::span<const MeshPatch> patches, std::size_t places, std::size_t pages,
                int level, JobSystem& jobs);

  std::size_t size() const { return starts_.size() - 1; }
  /// In the model's space: one for each surface and `finer`.
  std::vector<MeshPatch> clusters_of(std::size_t page) const;
  /// By place: whether it is in several pages.
  const std::vector<bool>& on_borders() const { return on_borders_; }

 private:
  std::size_t patch_of(std::uint32_t primitive) const;
  std::vector<glm::vec3> sample() const;
  void find_borders(std::span<const std::uint32_t> cells, std::size_t places);

  std::span<const MeshPatch> patches_;
  std::vector<std::uint32_t> firsts_{0};  // primitives are numbered on from patch to patch
  std::vector<std::uint32_t> members_;    // primitives, page by page
  std::vector<std::uint32_t> starts_;     // in `members_`
  std::vector<bool> on_borders_;
};

}  // namespace vitrine::exhibits
