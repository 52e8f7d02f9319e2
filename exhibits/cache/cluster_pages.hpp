#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "exhibits/assets/models/clusters/cluster_hierarchy.hpp"
#include "exhibits/cache/overflow_cache.hpp"
#include "exhibits/cache/prepared.hpp"

namespace vitrine::exhibits {

/// The clusters of one large model on the disk, an entry for each page. Any thread may call it.
class ClusterPages {
 public:
  using Load = std::function<LoadedModel()>;
  using Meshes = std::vector<std::shared_ptr<const render::Mesh>>;

  /// The cache and the jobs must outlast every call.
  ClusterPages(DiskCache& cache, JobSystem& jobs, Source source);

  /// Writes the pages of the source's model, which `load` gives, and returns its stand-in. A model
  /// that is not worth clusters comes back as it is. It takes seconds, so it is done only if
  /// `unless_cached` asks for it, and for one caller at a time.
  LoadedModel cut_up(const Load& load,
                     const std::function<LoadedModel(const Load&)>& unless_cached);
  /// Takes the hierarchy of a stand-in. Call it before the functions below.
  void adopt(const std::shared_ptr<const ClusterHierarchy>& hierarchy);

  const ClusterHierarchy& hierarchy() const { return *hierarchy_; }
  /// A mesh for each cluster of the page, in the model's space. If the page has gone, all are made
  /// again from the file, which takes seconds. Throws AssetError.
  Meshes read(std::uint32_t page);
  /// Makes them again now if any of the finest has gone, so that later reads are quick.
  void secure_finest();
  /// As `model_bounds`. It reads only the pages that may reach furthest.
  render::Box bounds(const LoadedModel& stand_in, const glm::mat3& rotation);

 private:
  Digest key_of(std::uint32_t page) const;
  std::optional<Meshes> read_if_there(std::uint32_t page) const;
  LoadedModel write_pages(LoadedModel model);
  void make_again();
  float reach_along(const glm::vec3& direction);

  OverflowCache cache_;
  JobSystem& jobs_;
  Source source_;
  std::once_flag adopted_;
  std::shared_ptr<const ClusterHierarchy> hierarchy_;
  std::mutex making_;                    // for the two below
  bool was_made_ = false;                // in this run
  std::optional<LoadedModel> stand_in_;  // if the usual cache cannot be trusted to keep it
};

}  // namespace vitrine::exhibits
