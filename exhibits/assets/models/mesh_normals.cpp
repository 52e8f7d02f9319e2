#include <algorithm>
#include <numeric>
#include <span>

#include <meshoptimizer.h>

#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr float crease_cosine = 0.6F;  // 53 degrees
// Bounds the work at a vertex that thousands of faces share.
constexpr std::size_t most_neighbours = 32;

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
      faces[face] = glm::vec4(cross / area, std::max(area / whole, 1e-30));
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

/// Faces that are all within half a crease's angle of the first have no crease between them.
bool are_nearly_parallel(std::span<const glm::vec4> faces) {
  constexpr float half_crease_cosine = 0.9F;
  return !faces.empty() && std::ranges::all_of(faces, [&](const glm::vec4& face) {
    return glm::dot(glm::vec3(faces[0]), glm::vec3(face)) > half_crease_cosine;
  });
}

}  // namespace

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
  sources.reserve(mesh.positions.size());
  normals.reserve(mesh.positions.size());
  std::vector<glm::vec4> neighbours;
  for (std::size_t place = 0; place + 1 < grouped.starts.size(); ++place) {
    const std::span corners(grouped.corners.begin() + grouped.starts[place],
                            grouped.corners.begin() + grouped.starts[place + 1]);
    neighbours.clear();
    for (std::size_t i = 0; i < corners.size(); i += corners.size() / most_neighbours + 1) {
      neighbours.push_back(faces[corners[i] / 3]);
    }
    const std::size_t first = sources.size();
    // Away from creases, which is nearly everywhere in a scan, all the corners get one normal.
    const bool is_smooth = neighbours.size() == corners.size() && are_nearly_parallel(neighbours);
    const glm::vec3 shared = is_smooth ? smoothed_normal(neighbours[0], neighbours) : glm::vec3(0);
    for (const std::uint32_t corner : corners) {
      const glm::vec3 normal = is_smooth ? shared : smoothed_normal(faces[corner / 3], neighbours);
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

}  // namespace vitrine::exhibits
