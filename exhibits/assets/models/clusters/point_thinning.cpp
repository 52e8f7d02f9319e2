#include <cmath>
#include <map>

#include "exhibits/assets/models/clusters/page_halving.hpp"
#include "exhibits/assets/models/levels/coarsening.hpp"

namespace vitrine::exhibits {
namespace {

// Its error is half the cell.
render::Mesh in_half_as_many_cells(const render::Mesh& cloud) {
  constexpr int most_tries = 8;
  const auto count = static_cast<float>(cloud.indices.size());
  float cell = std::max(glm::length(cloud.bounds.size()), 1e-20F) / std::sqrt(count);
  for (int tries = 1;; ++tries) {
    render::Mesh merged = merged_in_cells(cloud, cell).mesh;
    const float share = static_cast<float>(merged.indices.size()) / count;
    if (std::abs(share - 0.5F) < 0.07F || tries == most_tries) {
      merged.error = cell / 2;
      return merged;
    }
    cell *= std::pow(2 * share, 0.6F);
  }
}

}  // namespace

Halved with_half_the_points(std::span<const MeshPatch> clusters) {
  std::map<std::uint32_t, render::Mesh> clouds;
  for (const MeshPatch& cluster : clusters) {
    if (cluster.has_points()) {
      render::Mesh& cloud = clouds[cluster.surface];
      cloud.topology = render::Topology::points;
      render::append(cloud, *cluster.mesh);
      cloud.bounds.include(cluster.mesh->bounds);
      cloud.error = std::max(cloud.error, cluster.error);
    }
  }
  Halved halved;
  for (auto& [surface, cloud] : clouds) {
    constexpr std::size_t fewest_worth_thinning = 16;
    float radius = cloud.error;
    if (cloud.indices.size() >= fewest_worth_thinning) {
      cloud = in_half_as_many_cells(cloud);
      radius = std::max(radius, 1.6F * cloud.error);
      halved.shape_error = std::max(halved.shape_error, cloud.error);
    }
    halved.patches.push_back(
        {.mesh = render::share(std::move(cloud)), .surface = surface, .error = radius});
  }
  return halved;
}

}  // namespace vitrine::exhibits
