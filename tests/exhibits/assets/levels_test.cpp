#include <map>
#include <set>

#include "exhibits/assets/models/levels/coarsening.hpp"
#include "exhibits/assets/models/levels/graded_model.hpp"
#include "exhibits/assets/models/levels/mesh_levels.hpp"
#include "exhibits/assets/models/levels/relief.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"
#include "render/detail.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

/// A unit sphere of 9,216 triangles, with a seam where u goes from 1 back to 0.
render::Mesh globe() {
  constexpr std::uint32_t columns = 96;
  constexpr std::uint32_t rows = 48;
  render::Mesh mesh;
  for (std::uint32_t row = 0; row <= rows; ++row) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(columns, rows);
      const glm::vec2 angles =
          glm::vec2(column % columns, row) * glm::radians(360.0F / float{columns});
      const float ring = row % rows == 0 ? 0 : std::sin(angles.y);
      mesh.positions.emplace_back(ring * std::cos(angles.x), std::cos(angles.y),
                                  ring * std::sin(angles.x));
      mesh.uvs.push_back(uv);
      if (const std::uint32_t at = row * (columns + 1) + column; row < rows && column < columns) {
        const std::uint32_t below = at + columns + 1;
        mesh.indices.insert(mesh.indices.end(), {at, at + 1, below, at + 1, below + 1, below});
      }
    }
  }
  mesh.normals = mesh.positions;
  return mesh;
}

bool is_closed(const render::Mesh& mesh) {
  using Place = std::array<float, 3>;
  std::map<std::pair<Place, Place>, int> balance;
  const auto place = [&](std::size_t at) {
    const glm::vec3& position = mesh.positions[mesh.indices[at]];
    return Place{position.x, position.y, position.z};
  };
  for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
    const std::size_t next = at - at % 3 + (at + 1) % 3;
    ++balance[{place(at), place(next)}];
    --balance[{place(next), place(at)}];
  }
  return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

float farthest_from_sphere(const render::Mesh& mesh) {
  float farthest = 0;
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](int which) { return mesh.positions[mesh.indices[at + which]]; };
    farthest = std::max(farthest, 1 - glm::length(corner(0) + corner(1) + corner(2)) / 3);
  }
  return farthest;
}

TEST_CASE("levels shrink, stay shut, and stray about as far as they say") {
  render::Mesh mesh = globe();
  const std::string kind = GENERATE("textured", "painted", "flat-shaded");
  CAPTURE(kind);
  if (kind == "painted") {
    mesh.colors.assign(mesh.positions.size(), glm::vec4(1));
  } else if (kind == "flat-shaded") {
    mesh.uvs.clear();
    make_flat_normals(mesh);
  }
  const auto finest = with_levels(render::share(mesh));
  CHECK(finest->error == 0);
  CHECK(finest->triangle_count() == mesh.triangle_count());
  const render::Mesh* level = finest.get();
  for (; level->coarser; level = level->coarser.get()) {
    const render::Mesh& next = *level->coarser;
    CHECK(next.triangle_count() < level->triangle_count());
    CHECK(next.error > level->error);
    CHECK(is_closed(next));
    CHECK(farthest_from_sphere(next) < 1.5F * next.error + 0.002F);
    REQUIRE(level->successors.size() == level->positions.size());
    CHECK(std::ranges::all_of(level->successors, [&](render::Successor successor) {
      return successor.vertex < next.positions.size() ||
             successor.vertex == render::Successor::none;
    }));
  }
  CHECK(level->triangle_count() < 100);
}

TEST_CASE("a smooth surface keeps fewer triangles than a painted scan, for the same error") {
  render::Mesh mesh = globe();
  mesh.colors.assign(mesh.positions.size(), glm::vec4(1));
  const auto plain = render::share(mesh);
  const auto smooth = with_levels(plain, 0, Normals::of_smooth_surface);
  for (const render::Mesh* level = smooth->coarser.get();
       level != nullptr && level->triangle_count() > 200; level = level->coarser.get()) {
    CHECK(is_closed(*level));
    CHECK(farthest_from_sphere(*level) < 1.5F * level->error);
  }
  const auto triangles = [](const std::shared_ptr<const render::Mesh>& finest) {
    return (*render::level_within(finest, 0.02F).mesh)->triangle_count();
  };
  CHECK(2 * triangles(smooth) < triangles(with_levels(plain)));
}

TEST_CASE("seams stay shut while one level slides into the next") {
  // Each patch of 7 by 5 quads has vertices of its own, as a chart of an atlas does.
  const render::Mesh whole = globe();
  render::Mesh mesh;
  std::map<std::array<std::size_t, 3>, std::uint32_t> numbers;
  for (std::size_t at = 0; at < whole.indices.size(); ++at) {
    const auto [entry, is_new] =
        numbers.try_emplace({at / 6 % 96 / 7, at / 6 / 96 / 5, whole.indices[at]},
                            static_cast<std::uint32_t>(mesh.positions.size()));
    if (is_new) {
      mesh.positions.push_back(whole.positions[whole.indices[at]]);
    }
    mesh.indices.push_back(entry->second);
  }
  mesh.bounds = render::bounds_of(mesh.positions);
  const Coarsened next = with_edges_collapsed(mesh);
  REQUIRE(next.mesh.triangle_count() < mesh.triangle_count() * 3 / 4);
  for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    if (const std::uint32_t to = next.successors[vertex].vertex; to != render::Successor::none) {
      mesh.positions[vertex] = next.mesh.positions[to];
    }
  }
  CHECK(is_closed(mesh));
}

TEST_CASE("no level stretches a texture across its seam") {
  const float finest_error = GENERATE(0.0F, 0.15F);
  auto level = with_levels(render::share(globe()), finest_error);
  CHECK((level->error > 0) == (finest_error > 0));
  CHECK(level->error <= finest_error);
  for (; level->triangle_count() > 200; level = level->coarser) {
    float widest = 0;
    for (std::size_t at = 0; at + 1 < level->indices.size(); at += at % 3 == 0 ? 1 : 2) {
      const glm::vec2 from = level->uvs[level->indices[at]];
      const glm::vec2 to = level->uvs[level->indices[at + 1]];
      const bool off_the_poles = std::abs(from.y - 0.5F) < 0.3F && std::abs(to.y - 0.5F) < 0.3F;
      widest = std::max(widest, off_the_poles ? std::abs(from.x - to.x) : 0);
    }
    CHECK(widest < 0.3F);
  }
}

TEST_CASE("no level loses the bars of a grille") {
  constexpr int bars = 8;
  render::Mesh grille;
  for (int bar = 0; bar < bars; ++bar) {
    std::vector<glm::vec3> path(40, glm::vec3(static_cast<float>(bar) / bars, 0, 0));
    for (std::size_t step = 0; step < path.size(); ++step) {
      path[step].y = static_cast<float>(step) / 40;
    }
    render::append(grille, render::tube_mesh(path, 0.004F, 6));
  }
  grille.colors.assign(grille.positions.size(), glm::vec4(1));
  for (auto level = with_levels(render::share(grille), 0.03F); level && level->error < 0.05F;
       level = level->coarser) {
    std::set<long> standing;
    for (const std::uint32_t index : level->indices) {
      standing.insert(std::lround(level->positions[index].x * bars));
    }
    CHECK(standing.size() == bars);
  }
}

TEST_CASE("a cloud of points thins out") {
  render::Mesh cloud{.topology = render::Topology::points, .positions = globe().positions};
  index_in_order(cloud);
  const auto finest = with_levels(render::share(cloud));
  REQUIRE(finest->coarser);
  CHECK(finest->coarser->topology == render::Topology::points);
  CHECK(finest->coarser->indices.size() < cloud.indices.size() * 3 / 4);
}

TEST_CASE("a relief holds the normals, unless parts of the surface share texels") {
  render::Mesh mesh = globe();
  const auto relief = relief_of(mesh, 64);
  REQUIRE(relief);
  const auto& pixels = relief->levels[0].pixels;
  CHECK(pixels.at(4UL * 32 * 64) == 255);             // +X, on the equator at u = 0
  CHECK(pixels.at(4UL * (32 * 64 + 16) + 2) == 255);  // +Z, a quarter round
  const bool mirrored = GENERATE(false, true);
  for (glm::vec2& uv : mesh.uvs) {
    uv.x = mirrored ? std::abs(uv.x - 0.5F) : uv.x * 3;
  }
  CHECK_FALSE(relief_of(mesh, 64));
}

TEST_CASE("a part that an animation scales is kept whole at any grade") {
  LoadedModel model{.parts = {{render::share(globe()), render::share(render::Material{})}}};
  CHECK_FALSE(graded(model, glm::mat3(1), {32}).is_finest());
  model.animation.tracks = {{.property = NodeTrack::Property::scale}};
  CHECK(graded(model, glm::mat3(1), {32}).is_finest());
}

TEST_CASE("a low grade keeps the true size and count of a model in little memory") {
  const auto texture = render::share(
      {512, 512, render::PixelFormat::srgb8, std::vector<std::uint8_t>(4UL * 512 * 512, 255)});
  const LoadedModel model{.parts = {{render::share(globe()),
                                     render::share(render::Material{.base_color_map = {texture}})}},
                          .triangles = 9216};
  const GradedModel far = graded(model, glm::mat3(1), {32});
  const GradedModel near = graded(model, glm::mat3(1), {Grade::finest});
  CHECK(near.is_finest());
  CHECK(near.parts[0].material->base_color_map.texture == texture);
  CHECK_FALSE(far.is_finest());
  CHECK(far.memory_bytes * 10 < near.memory_bytes);
  CHECK(far.triangles == 9216);
  CHECK(far.bounds.max == near.bounds.max);
  CHECK(graded(model, glm::mat3(1), {32, true}).parts[0].mesh == model.parts[0].mesh);
}

}  // namespace
}  // namespace vitrine::exhibits
