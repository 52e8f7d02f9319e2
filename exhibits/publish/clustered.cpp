#include "exhibits/publish/clustered.hpp"

#include <algorithm>
#include <map>

#include "exhibits/cache/cluster_pages.hpp"
#include "exhibits/publish/gltf/primitive.hpp"
#include "exhibits/publish/json_numbers.hpp"

namespace vitrine::exhibits {
namespace {

/// The clusters of one page that share a material, as one mesh.
struct PageSurface {
  render::Mesh mesh;
  nlohmann::json ranges = nlohmann::json::array();  // see shell/web/src/world/clusters/pages.ts
};

std::map<std::uint32_t, PageSurface> surfaces_of(ClusterPages& pages, std::uint32_t page) {
  const ClusterHierarchy& hierarchy = pages.hierarchy();
  const std::span clusters = hierarchy.clusters_of(hierarchy.pages[page]);
  const ClusterPages::Meshes meshes = pages.read(page);
  std::map<std::uint32_t, PageSurface> surfaces;
  for (std::size_t within = 0; within < clusters.size(); ++within) {
    if (const render::Mesh& mesh = *meshes.at(within); !mesh.indices.empty()) {
      auto& [whole, ranges] = surfaces[clusters[within].surface];
      ranges.push_back({within, whole.indices.size(), mesh.indices.size(), numbers(mesh.error)});
      whole.topology = mesh.topology;
      whole.error = std::max(whole.error, mesh.error);
      render::append(whole, mesh);
    }
  }
  return surfaces;
}

// The finest page that covers the whole model by itself.
std::uint32_t overview_page(const ClusterHierarchy& hierarchy) {
  auto page = static_cast<std::uint32_t>(hierarchy.pages.size() - 1);
  const auto is_made_from_previous = [&](const Cluster& each) { return each.finer == page - 1; };
  while (page > 0 &&
         std::ranges::all_of(hierarchy.clusters_of(hierarchy.pages[page]), is_made_from_previous)) {
    --page;
  }
  return page;
}

// One that has been simplified away keeps a single triangle or point, to carry its material.
std::map<std::uint32_t, PageSurface> overview_surfaces(ClusterPages& pages) {
  const ClusterHierarchy& hierarchy = pages.hierarchy();
  std::uint32_t page = overview_page(hierarchy);
  std::map<std::uint32_t, PageSurface> found = surfaces_of(pages, page);
  const auto is_lacking = [&](const Cluster& cluster) { return !found.contains(cluster.surface); };
  while (page-- > 0 && found.size() < hierarchy.surfaces) {
    if (std::ranges::any_of(hierarchy.clusters_of(hierarchy.pages[page]), is_lacking)) {
      for (auto& [index, surface] : surfaces_of(pages, page)) {
        surface.mesh.indices.resize(surface.mesh.triangle_count() > 0 ? 3 : 1);
        found.try_emplace(index, std::move(surface));
      }
    }
  }
  return found;
}

render::Material material_of_clusters(const render::Part& stand_in) {
  render::Material material = *stand_in.material;
  material.relief_map = {};
  return material;
}

/// Pages that follow each other, and so are neighbours.
struct PageFile {
  std::uint32_t first_page = 0;
  std::uint32_t end_page = 0;
  std::string name = {};
  std::size_t gpu_bytes = 0;
};

// A page alone is not worth a request, and hosts limit the number of files. They are filled from
// the root, so that the first request brings as much as any other.
std::vector<PageFile> plan_page_files(const ClusterHierarchy& hierarchy) {
  constexpr std::size_t least_primitives = 28'000;
  std::vector<PageFile> files;
  std::size_t primitives = least_primitives;
  for (auto end = static_cast<std::uint32_t>(hierarchy.pages.size()); end > 0; --end) {
    if (primitives >= least_primitives) {
      files.push_back({.end_page = end});
      primitives = 0;
    }
    files.back().first_page = end - 1;
    primitives += hierarchy.pages[end - 1].primitives;
  }
  return files;
}

void write_page_file(SiteFolder& folder, ClusterPages& pages, const Node& node, bool is_studied,
                     PageFile& file) {
  const render::Box& bounds = pages.hierarchy().bounds;
  const float step = web_gltf::common_step(
      bounds, glm::length(bounds.size()) * (is_studied ? web_gltf::studied_share : 0x1p-17F));
  web_gltf::Document document;
  nlohmann::json nodes = nlohmann::json::array();
  for (std::uint32_t page = file.first_page; page < file.end_page; ++page) {
    for (const auto& [index, surface] : surfaces_of(pages, page)) {
      const nlohmann::json primitive =
          add_primitive(document, web_gltf::VertexStreams(document, surface.mesh, true),
                        surface.mesh, material_of_clusters(node.parts.at(index)), step, is_studied);
      const std::size_t mesh =
          document.add("meshes", {{"primitives", nlohmann::json::array({primitive})}});
      nodes.push_back(document.add(
          "nodes", {{"mesh", mesh},
                    {"extras", {{"page", page}, {"surface", index}, {"ranges", surface.ranges}}}}));
    }
  }
  document["scene"] = document.add("scenes", {{"nodes", std::move(nodes)}});
  file.gpu_bytes = document.decoded_bytes();
  file.name = folder.add(std::move(document).finish(), "glb");
}

// The structs go as they are: the viewer that reads them is built from the same header.
std::string hierarchy_file(const ClusterHierarchy& hierarchy, const std::vector<PageFile>& files) {
  web_gltf::Document document;
  document.add_vertices(web_gltf::bytes_in(hierarchy.pages), sizeof(ClusterPage));
  document.add_vertices(web_gltf::bytes_in(hierarchy.clusters), sizeof(Cluster));
  nlohmann::json& extras = document["extras"] = {{"bounds", numbers(hierarchy.bounds)}};
  for (const PageFile& file : files) {
    extras["files"].push_back({{"uri", file.name},
                               {"pages", {file.first_page, file.end_page}},
                               {"bytes", file.gpu_bytes}});
  }
  return std::move(document).finish();
}

}  // namespace

void show_overview(Snapshot& snapshot, ClusterPages& pages) {
  std::vector<render::Part>& parts = snapshot.node.parts;
  for (auto& [index, surface] : overview_surfaces(pages)) {
    const render::Part root{render::share(std::move(surface.mesh)),
                            render::share(material_of_clusters(parts.at(index)))};
    snapshot.children.push_back({.node = {.parts = {root}, .glows = snapshot.node.glows},
                                 .extras = {{"standsInFor", index}}});
  }
  parts.erase(parts.begin(), parts.begin() + pages.hierarchy().surfaces);
}

nlohmann::json clusters_entry(const Publishing& publishing, const SceneTree& tree,
                              const Publication::Clustered& clustered, bool is_studied) {
  ClusterPages& pages = *clustered.pages;
  const Node& node = tree[clustered.node];
  std::vector<PageFile> files = plan_page_files(pages.hierarchy());
  publishing.jobs.for_each(files.size(), [&](std::size_t index) {
    publishing.carry_on();
    write_page_file(publishing.folder, pages, node, is_studied, files[index]);
  });
  const std::string name = publishing.folder.add(hierarchy_file(pages.hierarchy(), files), "glb");
  return {{"hierarchy", site_address(name)}, {"frame", numbers(tree.world_from(clustered.node))}};
}

}  // namespace vitrine::exhibits
