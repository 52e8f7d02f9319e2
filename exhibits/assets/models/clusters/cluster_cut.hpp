#pragma once

#include <limits>

#include "exhibits/assets/models/clusters/cluster_hierarchy.hpp"

// Which clusters to show. These functions are pure, and need only glm.
namespace vitrine::exhibits {

struct ClusterView {
  glm::vec3 eye{0};         // in the model's space
  float allowed_angle = 0;  // `r_lod` over the pixels per radian; 0 asks for everything
  std::size_t most_bytes = std::numeric_limits<std::size_t>::max();  // of all the pages
};

/// The pages that the view calls for: the root, and then the others by urgency. Any first few of
/// them make a cut too. The direction of the gaze plays no part, so turning changes nothing.
std::vector<std::uint32_t> pages_wanted(const ClusterHierarchy& hierarchy, const ClusterView& view);

struct ClusterPlace {
  std::uint32_t page = 0;
  std::uint32_t within = 0;  // among the page's clusters

  bool operator==(const ClusterPlace&) const = default;
};

/// The finest clusters of those pages that cover the surface once, with no crack. `pages` may be
/// any, in any order: one that needs a page which is not among them is passed over.
std::vector<ClusterPlace> cut_through(const ClusterHierarchy& hierarchy,
                                      std::span<const std::uint32_t> pages);

}  // namespace vitrine::exhibits
