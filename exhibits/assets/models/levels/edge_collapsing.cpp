#include <algorithm>
#include <limits>

#include <meshoptimizer.h>

#include "exhibits/assets/models/levels/coarsening.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

// Both sides of a seam must be in the very same place for the simplifier to keep it shut.
std::vector<glm::vec3> snapped_positions(const render::Mesh& mesh, float side) {
  constexpr float steps = 1 << 18;
  std::vector<glm::vec3> snapped(mesh.positions.size());
  std::ranges::transform(mesh.positions, snapped.begin(), [&](const glm::vec3& position) {
    return glm::vec3(glm::ivec3((position - mesh.bounds.min) / side * steps + 0.5F)) / steps;
  });
  return snapped;
}

std::vector<std::uint32_t> triangles_with_three_places(const render::Mesh& mesh,
                                                       const std::vector<glm::vec3>& places) {
  std::vector<std::uint32_t> kept;
  kept.reserve(mesh.indices.size());
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    const std::span corners(&mesh.indices[at], 3);
    if (places[corners[0]] != places[corners[1]] && places[corners[1]] != places[corners[2]] &&
        places[corners[2]] != places[corners[0]]) {
      kept.insert(kept.end(), corners.begin(), corners.end());
    }
  }
  return kept;
}

// Fewer vertices cannot carry the finest ripples, which would turn into blotches.
std::vector<glm::vec3> softened_normals(const render::Mesh& mesh,
                                        const std::vector<glm::vec3>& places) {
  constexpr float neighbours_share = 0.6F;
  std::vector<glm::vec3> sums(mesh.normals.size(), glm::vec3(0));
  for (std::size_t at = 0; at < 3 * mesh.triangle_count() && !sums.empty(); at += 3) {
    const std::span corners(&mesh.indices[at], 3);
    const float area = glm::length(glm::cross(places[corners[1]] - places[corners[0]],
                                              places[corners[2]] - places[corners[0]]));
    const glm::vec3 sum =
        (mesh.normals[corners[0]] + mesh.normals[corners[1]] + mesh.normals[corners[2]]) * area;
    for (const std::uint32_t corner : corners) {
      sums[corner] += sum;
    }
  }
  for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
    const float length = glm::length(sums[vertex]);
    const glm::vec3& own = mesh.normals[vertex];
    sums[vertex] =
        length > 0 ? glm::normalize(glm::mix(own, sums[vertex] / length, neighbours_share)) : own;
  }
  return sums;
}

/// Which vertices lie in one place, as those on the two sides of a seam do.
struct Seams {
  explicit Seams(const std::vector<glm::vec3>& places) : place_of(places.size()) {
    vertices_at.resize(meshopt_generateVertexRemap(
        place_of.data(), nullptr, places.size(), places.data(), places.size(), sizeof(glm::vec3)));
    for (const std::uint32_t place : place_of) {
      ++vertices_at[place];
    }
  }

  bool holds(std::uint32_t vertex) const { return vertices_at[place_of[vertex]] > 1; }

  std::vector<std::uint32_t> place_of;
  std::vector<std::uint32_t> vertices_at;
};

// All the vertices in a place follow the one that has least far to go, or the seam would gape.
std::vector<render::Successor> with_seams_shut(const std::vector<std::uint32_t>& numbers,
                                               const std::vector<float>& distances,
                                               const Seams& seams, const render::Mesh& coarse) {
  constexpr std::uint32_t none = render::Successor::none;
  std::vector<std::uint32_t> leaders(seams.vertices_at.size(), none);
  for (std::uint32_t vertex = 0; vertex < numbers.size(); ++vertex) {
    std::uint32_t& leader = leaders[seams.place_of[vertex]];
    leader = leader == none || distances[vertex] < distances[leader] ? vertex : leader;
  }
  const float rounding = 1e-5F * glm::length(coarse.bounds.size());
  std::vector<render::Successor> successors(numbers.size());
  for (std::size_t vertex = 0; vertex < numbers.size(); ++vertex) {
    const std::uint32_t own = numbers[vertex];
    const std::uint32_t led = numbers[leaders[seams.place_of[vertex]]];
    const bool agrees =
        own == led || (own != none && led != none &&
                       glm::distance(coarse.positions[own], coarse.positions[led]) <= rounding);
    successors[vertex] = agrees ? render::Successor{own & none} : render::Successor{led & none, 1};
  }
  return successors;
}

// A vertex that is gone goes to the nearest survivor that it can reach along edges. One on a seam
// keeps to seams.
std::vector<render::Successor> nearest_survivors(const render::Mesh& fine, const Seams& seams,
                                                 const render::Mesh& coarse,
                                                 std::vector<std::uint32_t> numbers) {
  constexpr std::uint32_t none = render::Successor::none;
  constexpr int most_edges_away = 6;
  std::vector<float> distances(numbers.size());
  std::ranges::transform(numbers, distances.begin(), [](std::uint32_t number) {
    return number == none ? std::numeric_limits<float>::infinity() : 0;
  });
  for (int round = 0; round < most_edges_away && std::ranges::count(numbers, none) > 0; ++round) {
    for (std::size_t at = 0; at < 3 * fine.triangle_count(); ++at) {
      const std::uint32_t vertex = fine.indices[at];
      for (std::size_t other = 1; other < 3 && distances[vertex] > 0; ++other) {
        const std::uint32_t neighbour = fine.indices[at - at % 3 + (at + other) % 3];
        const std::uint32_t offered = numbers[neighbour];
        if (offered == none || offered == numbers[vertex] ||
            (seams.holds(vertex) && !seams.holds(neighbour))) {
          continue;
        }
        const float distance = glm::distance(fine.positions[vertex], coarse.positions[offered]);
        if (distance < distances[vertex]) {
          distances[vertex] = distance;
          numbers[vertex] = offered;
        }
      }
    }
  }
  return with_seams_shut(numbers, distances, seams, coarse);
}

}  // namespace

std::vector<std::uint32_t> order_for_drawing(render::Mesh& mesh) {
  constexpr unsigned cached_vertices = 16;
  const std::size_t vertices = mesh.positions.size();
  if (mesh.triangle_count() > 0) {
    meshopt_optimizeVertexCacheFifo(mesh.indices.data(), mesh.indices.data(),
                                    3 * mesh.triangle_count(), vertices, cached_vertices);
  }
  std::vector<std::uint32_t> numbers(vertices, render::Successor::none);
  std::vector<std::uint32_t> sources;
  for (std::uint32_t& index : mesh.indices) {
    if (numbers[index] == render::Successor::none) {
      numbers[index] = static_cast<std::uint32_t>(sources.size());
      sources.push_back(index);
    }
    index = numbers[index];
  }
  gather_vertices(mesh, sources);
  mesh.bounds = render::bounds_of(mesh.positions);
  return numbers;
}

Coarsened with_edges_collapsed(const render::Mesh& mesh) {
  const glm::vec3 size = mesh.bounds.size();
  const float side = std::max({size.x, size.y, size.z});
  const std::vector<glm::vec3> places = snapped_positions(mesh, side);
  render::Mesh coarse{.positions = mesh.positions,
                      .normals = softened_normals(mesh, places),
                      .tangents = mesh.tangents,
                      .uvs = mesh.uvs,
                      .second_uvs = mesh.second_uvs,
                      .colors = mesh.colors,
                      .indices = triangles_with_three_places(mesh, places)};
  float error = 0;
  std::vector<std::uint32_t>& indices = coarse.indices;
  indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &places[0].x,
                                  places.size(), sizeof(glm::vec3), indices.size() / 6 * 3, 1, 0,
                                  &error));
  coarse.error = error * side;
  std::vector<std::uint32_t> numbers = order_for_drawing(coarse);
  std::vector<render::Successor> successors =
      nearest_survivors(mesh, Seams(places), coarse, std::move(numbers));
  return {std::move(coarse), std::move(successors)};
}

}  // namespace vitrine::exhibits
