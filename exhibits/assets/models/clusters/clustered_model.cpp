#include "exhibits/assets/models/clusters/clustered_model.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/models/gltf/gltf_model.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

struct SortedParts {
  std::vector<MeshPatch> patches;
  std::vector<render::Part> surfaces;  // the first part of each
  std::vector<render::Part> others;
};

// As the renderer would draw the whole cloud.
float point_radius_of(const render::Part& part) {
  const render::Mesh& mesh = *part.mesh;
  return std::min(0.8F / std::sqrt(static_cast<float>(mesh.positions.size())), 0.006F) *
         glm::length(render::transformed(mesh.bounds, part.transform).size());
}

// A surface is the parts that can be one mesh.
SortedParts sorted_parts(const LoadedModel& model) {
  std::map<const render::Mesh*, int> uses;
  for (const render::Part& part : model.parts) {
    ++uses[part.mesh.get()];
  }
  using Kind = std::tuple<const render::Material*, render::Topology, std::array<bool, 5>>;
  std::map<Kind, std::uint32_t> numbers;
  SortedParts sorted;
  for (const render::Part& part : model.parts) {
    const render::Mesh& mesh = *part.mesh;
    if (uses[&mesh] > 1 || mesh.topology == render::Topology::lines ||
        !std::isnormal(glm::determinant(glm::mat3(part.transform)))) {
      sorted.others.push_back(part);
      continue;
    }
    const Kind kind{part.material.get(),
                    mesh.topology,
                    {mesh.normals.empty(), mesh.tangents.empty(), mesh.uvs.empty(),
                     mesh.second_uvs.empty(), mesh.colors.empty()}};
    const auto [entry, is_new] = numbers.try_emplace(kind, numbers.size());
    if (is_new) {
      sorted.surfaces.push_back(part);
    }
    sorted.patches.push_back(
        {.mesh = part.mesh,
         .surface = entry->second,
         .error = mesh.topology == render::Topology::points ? point_radius_of(part) : 0,
         .transform = part.transform});
  }
  return sorted;
}

// It stands in for a surface that is too small to be left in a coarse level.
render::Mesh first_primitive_of(const render::Part& part) {
  const render::Mesh& mesh = *part.mesh;
  render::Mesh first{.topology = mesh.topology};
  for (std::uint32_t corner = 0; corner < (mesh.triangle_count() > 0 ? 3U : 1U); ++corner) {
    const auto take = [vertex = mesh.indices[corner]](auto& to, const auto& from) {
      if (!from.empty()) {
        to.push_back(from[vertex]);
      }
    };
    take(first.positions, mesh.positions);
    take(first.normals, mesh.normals);
    take(first.tangents, mesh.tangents);
    take(first.uvs, mesh.uvs);
    take(first.second_uvs, mesh.second_uvs);
    take(first.colors, mesh.colors);
    first.indices.push_back(corner);
  }
  render::Mesh placed{.topology = mesh.topology};
  render::append(placed, first, part.transform);
  return placed;
}

render::Mesh joined_surface(std::span<const MeshPatch> patches, std::uint32_t surface) {
  render::Mesh mesh;
  for (const MeshPatch& patch : patches) {
    if (patch.surface == surface) {
      mesh.topology = patch.mesh->topology;
      render::append(mesh, *patch.mesh, patch.transform);
    }
  }
  if (mesh.triangle_count() > 0) {
    weld_vertices(mesh);
  }
  return mesh;
}

}  // namespace

bool is_gltf_worth_clusters(const std::filesystem::path& file) {
  const std::string extension = config::lower_case(config::utf8(file.extension()));
  try {
    return (extension == ".glb" || extension == ".gltf") &&
           gltf_stated_primitives(file) >= fewest_worth_clusters;
  } catch (const std::exception&) {
    return false;  // loading it reports what is wrong
  }
}

bool is_worth_clusters(const LoadedModel& model) {
  constexpr std::size_t most_surfaces = 256;  // each page may have clusters of them all
  const SortedParts sorted = sorted_parts(model);
  const std::size_t count = std::accumulate(
      sorted.patches.begin(), sorted.patches.end(), std::size_t{0},
      [](std::size_t sum, const MeshPatch& patch) { return sum + patch.primitives(); });
  return !model.animated() && count >= fewest_worth_clusters &&
         sorted.surfaces.size() <= most_surfaces;
}

LoadedModel clustered(LoadedModel model, const PageSink& sink, JobSystem& jobs,
                      const ClusterSizes& sizes) {
  SortedParts sorted = sorted_parts(model);
  // From here on only the patches hold the large meshes, which go with their level.
  model.animation = {};
  model.parts.clear();
  for (const render::Part& part : std::exchange(sorted.surfaces, {})) {
    model.parts.push_back({render::share(first_primitive_of(part)), part.material});
  }
  BuiltClusters built = build_clusters(std::move(sorted.patches), sink, jobs, sizes);
  for (std::uint32_t surface = 0; surface < model.parts.size(); ++surface) {
    if (render::Mesh mesh = joined_surface(built.stand_in, surface); !mesh.indices.empty()) {
      model.parts[surface].mesh = render::share(std::move(mesh));
    }
  }
  model.parts.insert(model.parts.end(), sorted.others.begin(), sorted.others.end());
  model.memory_bytes = memory_of(model.parts).total();
  model.clusters = std::make_shared<const ClusterHierarchy>(std::move(built.hierarchy));
  return model;
}

}  // namespace vitrine::exhibits
