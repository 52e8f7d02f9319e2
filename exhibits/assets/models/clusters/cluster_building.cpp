#include "exhibits/assets/models/clusters/cluster_building.hpp"

#include <cmath>

#include <meshoptimizer.h>

#include "exhibits/assets/models/clusters/page_halving.hpp"
#include "exhibits/assets/models/clusters/page_partition.hpp"

namespace vitrine::exhibits {
namespace {

// Vertices within a millionth of the model's size count as one place, since parts that were moved
// apart and back again differ by rounding. Returns how many places there are.
std::size_t number_places(std::vector<MeshPatch>& parts) {
  render::Box box;
  std::size_t vertices = 0;
  for (const MeshPatch& part : parts) {
    box.include(render::transformed(part.mesh->bounds, part.transform));
    vertices += part.has_points() ? 0 : part.mesh->positions.size();
  }
  constexpr float steps = 1 << 20;
  const float scale = steps / glm::length(box.size());
  std::vector<std::uint64_t> keys;
  keys.reserve(vertices);
  for (const MeshPatch& part : parts) {
    const render::Affine placed(part.transform);
    for (std::size_t vertex = 0; !part.has_points() && vertex < part.mesh->positions.size();
         ++vertex) {
      const glm::uvec3 cell((placed(part.mesh->positions[vertex]) - box.min) * scale + 8.5F);
      keys.push_back((std::uint64_t{cell.x} << 21U | cell.y) << 21U | cell.z);
    }
  }
  std::vector<std::uint32_t> places(vertices);
  const std::size_t count = meshopt_generateVertexRemap(places.data(), nullptr, vertices,
                                                        keys.data(), vertices, sizeof keys[0]);
  auto next = places.begin();
  for (MeshPatch& part : parts) {
    if (!part.has_points()) {
      part.places.assign(next, next + std::ssize(part.mesh->positions));
      next += std::ssize(part.places);
    }
  }
  return count;
}

std::size_t primitives_in(std::span<const MeshPatch> patches) {
  std::size_t count = 0;
  for (const MeshPatch& patch : patches) {
    count += patch.primitives();
  }
  return count;
}

struct BuiltPage {
  ClusterPage page;
  std::vector<Cluster> clusters;
  std::vector<MeshPatch> coarser;
};

BuiltPage described(std::span<const MeshPatch> clusters) {
  BuiltPage built{{.cluster_count = static_cast<std::uint32_t>(clusters.size())}};
  for (const MeshPatch& cluster : clusters) {
    built.clusters.push_back({cluster.finer, cluster.surface, cluster.primitives()});
    built.page.primitives += cluster.primitives();
    built.page.bytes += static_cast<std::uint32_t>(render::bytes_of(*cluster.mesh));
    built.page.box.include(cluster.mesh->bounds);
  }
  return built;
}

void halve(std::span<const MeshPatch> clusters, const std::vector<bool>& locked_places,
           std::span<const ClusterPage> finer_pages, BuiltPage& built) {
  // The errors of the levels below are independent of this one's, so their squares add up.
  ClusterPage& page = built.page;
  glm::dvec2 squares(0);
  for (const Cluster& cluster : built.clusters) {
    if (cluster.finer != Cluster::none) {
      const glm::dvec2 own(finer_pages[cluster.finer].shape_error,
                           finer_pages[cluster.finer].shading_error);
      squares += own * own * (1.0 * cluster.primitives / page.primitives);
    }
  }
  Halved halved = with_half_the_triangles(clusters, locked_places);
  const Halved thinned = with_half_the_points(clusters);
  const glm::dvec2 added(std::max(halved.shape_error, thinned.shape_error), halved.shading_error);
  const glm::vec2 errors = glm::sqrt(squares + added * added);
  page.shape_error = errors.x;
  page.shading_error = errors.y;
  page.facing = halved.facing;
  built.coarser = std::move(halved.patches);
  for (MeshPatch& patch : built.coarser) {
    patch.error = page.shape_error;
  }
  built.coarser.insert(built.coarser.end(), thinned.patches.begin(), thinned.patches.end());
  page.coarser_primitives = static_cast<std::uint32_t>(primitives_in(built.coarser));
}

/// Returns the next level.
std::vector<MeshPatch> add_pages(std::vector<BuiltPage> pages, ClusterHierarchy& hierarchy) {
  std::vector<MeshPatch> coarser;
  for (BuiltPage& built : pages) {
    for (MeshPatch& patch : built.coarser) {
      patch.finer = static_cast<std::uint32_t>(hierarchy.pages.size());
      coarser.push_back(std::move(patch));
    }
    built.page.first_cluster = static_cast<std::uint32_t>(hierarchy.clusters.size());
    hierarchy.clusters.insert(hierarchy.clusters.end(), built.clusters.begin(),
                              built.clusters.end());
    hierarchy.pages.push_back(built.page);
  }
  if (hierarchy.finest_pages == 0) {
    hierarchy.finest_pages = static_cast<std::uint32_t>(pages.size());
    for (const ClusterPage& page : hierarchy.pages) {
      hierarchy.bounds.include(page.box);
    }
  }
  return coarser;
}

}  // namespace

BuiltClusters build_clusters(std::vector<MeshPatch> parts, const PageSink& sink, JobSystem& jobs,
                             const ClusterSizes& sizes) {
  BuiltClusters made;
  ClusterHierarchy& hierarchy = made.hierarchy;
  for (const MeshPatch& part : parts) {
    hierarchy.surfaces = std::max(hierarchy.surfaces, part.surface + 1);
    hierarchy.points += part.has_points() ? part.primitives() : 0;
  }
  const std::size_t places = number_places(parts);
  std::size_t before = std::numeric_limits<std::size_t>::max();
  for (int level = 0;; ++level) {
    const std::size_t count = primitives_in(parts);
    const bool is_root = count <= sizes.page / 16 || count > before - before / 10;
    if (made.stand_in.empty() && (count <= sizes.stand_in || is_root)) {
      made.stand_in = parts;
    }
    const PagePartition partition(parts, places,
                                  is_root ? 1 : (count + sizes.page - 1) / sizes.page, level, jobs);
    std::vector<BuiltPage> pages(partition.size());
    jobs.for_each(pages.size(), [&](std::size_t index) {
      const std::vector<MeshPatch> clusters = partition.clusters_of(index);
      sink(static_cast<std::uint32_t>(hierarchy.pages.size() + index), clusters);
      pages[index] = described(clusters);
      if (!is_root) {
        halve(clusters, partition.on_borders(), hierarchy.pages, pages[index]);
      }
    });
    parts = add_pages(std::move(pages), hierarchy);
    before = count;
    if (is_root) {
      return made;
    }
  }
}

}  // namespace vitrine::exhibits
