#pragma once

#include <functional>

#include "exhibits/assets/models/clusters/mesh_patch.hpp"
#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// Is given the clusters of each page, on any thread.
using PageSink = std::function<void(std::uint32_t page, std::span<const MeshPatch> clusters)>;

struct ClusterSizes {
  std::size_t page = 8192;        // in triangles or points, on the whole
  std::size_t stand_in = 65'000;  // at most
};

struct BuiltClusters {
  ClusterHierarchy hierarchy;
  std::vector<MeshPatch> stand_in;  // all of one coarse level
};

/// Halves the parts again and again, page by page, in time that grows as their size does. They need
/// no `places`. The result does not depend on the jobs.
BuiltClusters build_clusters(std::vector<MeshPatch> parts, const PageSink& sink, JobSystem& jobs,
                             const ClusterSizes& sizes = {});

}  // namespace vitrine::exhibits
