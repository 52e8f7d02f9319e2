#include "exhibits/assets/models/mesh_repair.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include <fmt/core.h>
#include <meshoptimizer.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr float crease_cosine = 0.6F;  // 53 degrees
// Bounds the work at a vertex that thousands of faces share.
constexpr std::size_t most_neighbours = 32;

template <typename Visit>
void for_each_stream(render::Mesh& mesh, const Visit& visit) {
  visit(mesh.positions);
  visit(mesh.normals);
  visit(mesh.tangents);
  visit(mesh.uvs);
  visit(mesh.second_uvs);
  visit(mesh.colors);
}

/// Old vertex i becomes remap[i], or goes if that is not below `count`.
void remap_vertices(render::Mesh& mesh, const Indices& remap, std::size_t count) {
  Indices sources(count);
  for (std::uint32_t old = 0; old < remap.size(); ++old) {
    if (remap[old] < count) {
      sources[remap[old]] = old;
    }
  }
  gather_vertices(mesh, sources);
  for (std::uint32_t& index : mesh.indices) {
    index = remap[index];
  }
}

template <int Size>
bool is_finite_vector(const glm::vec<Size, float>& value) {
  return std::isfinite(glm::dot(value, glm::vec<Size, float>(0.25F)));
}

/// Makes the directions of unit length, or drops them all if one is not a number or most are zero.
template <typename Vector>
void normalise_or_drop(std::vector<Vector>& directions) {
  std::size_t zeros = 0;
  for (Vector& direction : directions) {
    const float length = glm::length(glm::vec3(direction));
    if (!is_finite_vector(direction) || !std::isfinite(length)) {
      directions.clear();
      return;
    }
    zeros += length > 0 ? 0 : 1;
    const glm::vec3 unit = length > 0 ? glm::vec3(direction) / length : glm::vec3(0, 1, 0);
    direction.x = unit.x;
    direction.y = unit.y;
    direction.z = unit.z;
  }
  if (zeros * 2 > directions.size()) {
    directions.clear();
  }
}

/// Each face's unit normal, with its area in w. A face without area has neither.
std::vector<glm::vec4> face_normals(const render::Mesh& mesh) {
  const glm::dvec3 size = render::bounds_of(mesh.positions).size();
  const double whole = glm::dot(size, size);  // keeps areas within a float at any scale
  std::vector<glm::vec4> faces(mesh.triangle_count(), glm::vec4(0));
  for (std::size_t face = 0; face < faces.size(); ++face) {
    const auto corner = [&](int i) {
      return glm::dvec3(mesh.positions[mesh.indices[face * 3 + i]]);
    };
    const glm::dvec3 cross = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    if (const double area = glm::length(cross); area > 0) {
      faces[face] = glm::vec4(cross / area, area / whole);
    }
  }
  return faces;
}

/// The corners at place p are corners[starts[p]] up to corners[starts[p + 1]].
struct CornersByPlace {
  Indices starts;
  Indices corners;
};

CornersByPlace corners_by_place(const render::Mesh& mesh) {
  std::vector<glm::vec3> positions = mesh.positions;
  for (glm::vec3& position : positions) {
    position += 0.0F;  // -0 becomes 0: places are compared as bytes
  }
  Indices place(positions.size());
  const std::size_t count = meshopt_generateVertexRemap(
      place.data(), nullptr, place.size(), positions.data(), place.size(), sizeof(glm::vec3));
  CornersByPlace grouped{Indices(count + 1), Indices(mesh.indices.size())};
  for (const std::uint32_t index : mesh.indices) {
    ++grouped.starts[place[index]];
  }
  std::partial_sum(grouped.starts.begin(), grouped.starts.end(), grouped.starts.begin());
  for (std::uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
    grouped.corners[--grouped.starts[place[mesh.indices[corner]]]] = corner;
  }
  return grouped;
}

glm::vec3 smoothed_normal(const glm::vec4& own, std::span<const glm::vec4> neighbours) {
  glm::dvec3 sum(0);
  for (const glm::vec4& face : neighbours) {
    if (own.w == 0 || glm::dot(glm::vec3(own), glm::vec3(face)) > crease_cosine) {
      sum += glm::vec3(face) * face.w;
    }
  }
  if (const double length = glm::length(sum); length > 0) {
    return sum / length;
  }
  return own.w > 0 ? glm::vec3(own) : glm::vec3(0, 1, 0);
}

}  // namespace

void validate_mesh(render::Mesh& mesh) {
  const std::size_t corners = mesh.topology == render::Topology::triangles ? 3
                              : mesh.topology == render::Topology::lines   ? 2
                                                                           : 1;
  mesh.indices.resize(mesh.indices.size() / corners * corners);
  constexpr std::uint32_t unused = ~0U;
  Indices remap(mesh.positions.size(), unused);
  std::uint32_t used = 0;
  for (const std::uint32_t index : mesh.indices) {
    if (index >= remap.size()) {
      throw BadContent(
          fmt::format("an index is out of range: it names vertex {} of {}", index, remap.size()));
    }
    if (remap[index] == unused) {
      remap[index] = used++;
    }
  }
  if (used < remap.size()) {
    remap_vertices(mesh, remap, used);
  }
  if (!std::ranges::all_of(mesh.positions, is_finite_vector<3>)) {
    throw BadContent("a vertex's position is not a number (NaN or infinite)");
  }
  normalise_or_drop(mesh.normals);
  normalise_or_drop(mesh.tangents);
  for (auto* uvs : {&mesh.uvs, &mesh.second_uvs}) {
    std::ranges::replace_if(*uvs, std::not_fn(is_finite_vector<2>), glm::vec2(0));
  }
  std::ranges::replace_if(mesh.colors, std::not_fn(is_finite_vector<4>), glm::vec4(1));
}

void gather_vertices(render::Mesh& mesh, const Indices& sources) {
  for_each_stream(mesh, [&]<typename Value>(std::vector<Value>& stream) {
    if (!stream.empty()) {
      std::vector<Value> gathered(sources.size());
      std::ranges::transform(sources, gathered.begin(), [&](std::uint32_t i) { return stream[i]; });
      stream = std::move(gathered);
    }
  });
}

void weld_vertices(render::Mesh& mesh) {
  std::vector<meshopt_Stream> streams;
  for_each_stream(mesh, [&]<typename Value>(const std::vector<Value>& stream) {
    if (!stream.empty()) {
      streams.push_back({stream.data(), sizeof(Value), sizeof(Value)});
    }
  });
  Indices remap(mesh.positions.size());
  const std::size_t count =
      meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                       remap.size(), streams.data(), streams.size());
  remap_vertices(mesh, remap, count);
}

void separate_corners(render::Mesh& mesh) {
  gather_vertices(mesh, mesh.indices);
  index_in_order(mesh);
}

void make_flat_normals(render::Mesh& mesh) {
  const std::vector<glm::vec4> faces = face_normals(mesh);
  mesh.normals.clear();
  mesh.tangents.clear();
  separate_corners(mesh);
  mesh.normals.reserve(mesh.positions.size());
  for (const glm::vec4& face : faces) {
    mesh.normals.insert(mesh.normals.end(), 3, smoothed_normal(face, {}));
  }
}

void make_smooth_normals(render::Mesh& mesh) {
  const std::vector<glm::vec4> faces = face_normals(mesh);
  const CornersByPlace grouped = corners_by_place(mesh);
  Indices sources;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec4> neighbours;
  for (std::size_t place = 0; place + 1 < grouped.starts.size(); ++place) {
    const std::span corners(grouped.corners.begin() + grouped.starts[place],
                            grouped.corners.begin() + grouped.starts[place + 1]);
    neighbours.clear();
    for (std::size_t i = 0; i < corners.size(); i += corners.size() / most_neighbours + 1) {
      neighbours.push_back(faces[corners[i] / 3]);
    }
    const std::size_t first = sources.size();
    for (const std::uint32_t corner : corners) {
      const glm::vec3 normal = smoothed_normal(faces[corner / 3], neighbours);
      std::uint32_t& index = mesh.indices[corner];
      std::size_t vertex = sources.size() - std::min(sources.size() - first, most_neighbours);
      while (vertex < sources.size() && (sources[vertex] != index || normals[vertex] != normal)) {
        ++vertex;
      }
      if (vertex == sources.size()) {
        sources.push_back(index);
        normals.push_back(normal);
      }
      index = static_cast<std::uint32_t>(vertex);
    }
  }
  mesh.normals.clear();
  gather_vertices(mesh, sources);
  mesh.normals = std::move(normals);
}

void index_in_order(render::Mesh& mesh) {
  mesh.indices.resize(mesh.positions.size());
  std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
}

}  // namespace vitrine::exhibits
