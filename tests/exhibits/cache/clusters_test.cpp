#include <array>
#include <map>
#include <mutex>
#include <numbers>
#include <random>
#include <set>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/models/clusters/cluster_cut.hpp"
#include "exhibits/assets/models/clusters/clustered_model.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/cache/page_codec.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

constexpr ClusterSizes small_pages{.page = 256, .stand_in = 1'000};
constexpr int ring_steps = 120;
constexpr int tube_steps = 40;

glm::vec3 on_bumpy_torus(int ring, int tube) {
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  const float u = turn * static_cast<float>(ring % ring_steps) / ring_steps;
  const float v = turn * static_cast<float>(tube % tube_steps) / tube_steps;
  const float radius = 0.4F + 0.03F * std::sin(7 * u) * std::cos(5 * v);
  const float out = 1 + radius * std::cos(v);
  return {out * std::cos(u), radius * std::sin(v), out * std::sin(u)};
}

/// A closed surface in many parts and two materials. Each part is a chart of its own, and has its
/// number as the whole part of its UVs.
LoadedModel torus_in_charts(int chart_side, bool is_welded) {
  const std::array materials{render::share(render::Material{}), render::share(render::Material{})};
  LoadedModel model;
  for (int ring = 0; ring < ring_steps; ring += chart_side) {
    for (int tube = 0; tube < tube_steps; tube += chart_side) {
      render::Mesh mesh;
      const auto chart = static_cast<float>(model.parts.size());
      for (int cell = 0; cell < chart_side * chart_side; ++cell) {
        for (const glm::ivec2 step : {glm::ivec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
          const glm::ivec2 at = glm::ivec2(cell / chart_side, cell % chart_side) + step;
          mesh.positions.push_back(on_bumpy_torus(ring + at.x, tube + at.y));
          mesh.uvs.push_back(chart + 0.25F +
                             glm::vec2(at) / (2.0F * static_cast<float>(chart_side)));
        }
      }
      index_in_order(mesh);
      make_flat_normals(mesh);
      if (is_welded) {
        mesh.normals.clear();
        weld_vertices(mesh);
      }
      model.parts.push_back({render::share(mesh), materials.at(model.parts.size() % 3 % 2)});
    }
  }
  return model;
}

struct InClusters {
  InClusters(const LoadedModel& model, JobSystem& jobs) {
    std::mutex mutex;
    const PageSink keep = [&](std::uint32_t page, std::span<const MeshPatch> clusters) {
      const std::scoped_lock lock(mutex);
      bytes[page] = encode_page(clusters);
      meshes[page] = decode_page(bytes[page]);
    };
    stand_in = clustered(model, keep, jobs, small_pages);
  }

  const ClusterHierarchy& hierarchy() const { return *stand_in.clusters; }

  render::Mesh cut(std::span<const std::uint32_t> pages) const {
    render::Mesh whole;
    for (const auto& [page, within] : cut_through(hierarchy(), pages)) {
      render::append(whole, *meshes.at(page).at(within));
    }
    return whole;
  }

  std::map<std::uint32_t, std::string> bytes;
  std::map<std::uint32_t, std::vector<std::shared_ptr<const render::Mesh>>> meshes;
  LoadedModel stand_in;
};

std::size_t unmatched_edges(const render::Mesh& mesh) {
  std::map<std::array<float, 6>, int> balance;
  for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
    const glm::vec3 a = mesh.positions[mesh.indices[at]];
    const glm::vec3 b = mesh.positions[mesh.indices[at - at % 3 + (at + 1) % 3]];
    const std::array there{a.x, a.y, a.z, b.x, b.y, b.z};
    const std::array back{b.x, b.y, b.z, a.x, a.y, a.z};
    balance[std::min(there, back)] += there < back ? 1 : -1;
  }
  return std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; });
}

/// How many times the surface goes round the point.
double winding_round(const render::Mesh& mesh, const glm::vec3& point) {
  double angle = 0;
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](int i) {
      return glm::normalize(glm::dvec3(mesh.positions[mesh.indices[at + i]] - point));
    };
    const glm::dvec3 a = corner(0);
    const glm::dvec3 b = corner(1);
    const glm::dvec3 c = corner(2);
    angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)),
                            1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
  }
  return angle / (4 * std::numbers::pi);
}

bool keeps_to_charts(const render::Mesh& mesh) {
  for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
    if (glm::floor(mesh.uvs[mesh.indices[at]]) != glm::floor(mesh.uvs[mesh.indices[at - at % 3]])) {
      return false;
    }
  }
  return true;
}

TEST_CASE("any cut through clusters is watertight and covers the surface once") {
  const auto [chart_side, is_welded] = GENERATE(table<int, bool>({{20, true}, {2, false}}));
  const InClusters made(torus_in_charts(chart_side, is_welded), inline_jobs());
  const ClusterHierarchy& hierarchy = made.hierarchy();
  CHECK(hierarchy.surfaces == 2);
  CHECK(hierarchy.pages.back().primitives < 40);
  CHECK(made.cut(pages_wanted(hierarchy, {})).triangle_count() ==
        std::size_t{2} * ring_steps * tube_steps);

  std::mt19937 random(chart_side);
  std::uniform_real_distribution<float> share(0, 1);
  std::set<std::size_t> sizes;
  for (int trial = 0; trial < 12; ++trial) {
    const ClusterView view{on_bumpy_torus(trial * 11, trial) * (1 + share(random)),
                           0.01F + 0.075F * share(random)};
    std::vector<std::uint32_t> pages = pages_wanted(hierarchy, view);
    // Some have not come yet, though the coarsest have.
    std::erase_if(pages, [&](std::uint32_t page) {
      return page + 12 < hierarchy.pages.size() && share(random) < 0.15F;
    });
    const render::Mesh cut = made.cut(pages);
    sizes.insert(cut.triangle_count());
    CAPTURE(chart_side, trial);
    CHECK(unmatched_edges(cut) == 0);
    CHECK(winding_round(cut, {std::cos(trial), 0, std::sin(trial)}) == Approx(1));
    CHECK(winding_round(cut, glm::vec3(0)) == Approx(0).margin(1e-6));
    CHECK(keeps_to_charts(cut));
  }
  CHECK(sizes.size() > 8);
}

TEST_CASE(
    "pages are wanted by distance, within the bytes allowed, and are the same on any threads") {
  const LoadedModel model = torus_in_charts(20, true);
  const InClusters made(model, inline_jobs());
  ThreadedJobs jobs;
  CHECK((InClusters(model, jobs).bytes == made.bytes));

  const auto triangles = [&](const ClusterView& view) {
    return made.cut(pages_wanted(made.hierarchy(), view)).triangle_count();
  };
  CHECK(triangles({{0, 0, 3}, 0.002F}) > 4 * triangles({{0, 0, 60}, 0.002F}));
  CHECK(triangles({{0, 0, 1e5}, 0.002F}) == made.hierarchy().pages.back().primitives);
  std::size_t bytes = 0;
  for (const std::uint32_t page : pages_wanted(made.hierarchy(), {{0, 0, 3}, 0, 100'000})) {
    bytes += made.hierarchy().pages[page].bytes;
  }
  CHECK(bytes == Approx(95'000).margin(7'000));
}

TEST_CASE("a cloud is thinned and its points grow, while instances stay as they are") {
  render::Mesh cloud{.topology = render::Topology::points};
  for (int at = 0; at < ring_steps * tube_steps; ++at) {
    cloud.positions.push_back(on_bumpy_torus(at / tube_steps, at));
  }
  index_in_order(cloud);
  const render::Part instance = torus_in_charts(20, true).parts.front();
  const glm::mat4 raised = glm::translate(glm::mat4(1), {0, 5, 0});
  const InClusters made(
      {.parts = {instance, {render::share(cloud), instance.material, raised}, instance}},
      inline_jobs());
  REQUIRE(made.stand_in.parts.size() == 3);
  CHECK(made.stand_in.parts[0].mesh->positions.size() == Approx(750).margin(250));
  CHECK(made.stand_in.parts[2].mesh == instance.mesh);
  CHECK(made.hierarchy().bounds.centre().y == Approx(5).margin(0.05));
  CHECK(made.cut(pages_wanted(made.hierarchy(), {})).indices.size() == cloud.indices.size());
  CHECK(made.meshes.rbegin()->second.front()->error > 5 * made.meshes.at(0).front()->error);
}

}  // namespace
}  // namespace vitrine::exhibits
