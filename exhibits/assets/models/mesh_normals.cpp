#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include <glm/gtc/type_precision.hpp>

#include "exhibits/assets/models/equal_vertices.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr float crease_cosine = 0.6F;  // 53 degrees
// Bounds the work at a vertex that thousands of faces share.
constexpr std::size_t most_neighbours = 32;

/// Gives a face's unit normal, with its area in w. A face without area has neither.
class FaceNormals {
 public:
  explicit FaceNormals(std::span<const glm::vec3> positions) : positions_(positions) {
    const glm::dvec3 size = render::bounds_of(positions).size();
    per_whole_ = 1 / glm::dot(size, size);
  }

  glm::vec4 of(const std::uint32_t* corners) const {
    const glm::dvec3 start(positions_[corners[0]]);
    const glm::dvec3 cross = glm::cross(glm::dvec3(positions_[corners[1]]) - start,
                                        glm::dvec3(positions_[corners[2]]) - start);
    const double area = glm::length(cross);
    return area > 0 ? glm::vec4(cross * (1 / area), std::max(area * per_whole_, 1e-30))
                    : glm::vec4(0);
  }

 private:
  std::span<const glm::vec3> positions_;
  double per_whole_ = 0;  // keeps areas within a float at any scale
};

/// The normal of each vertex at whose place no crease can be, which is nearly all of a scan. It is
/// zero for the others.
std::vector<glm::vec3> shared_normals(const Indices& indices, const Indices& places,
                                      const FaceNormals& faces) {
  // Faces that are all within half a crease's angle of the first have no crease between them.
  constexpr float half_crease_cosine = 0.9F;
  constexpr std::int8_t unit = 127;
  std::vector<glm::vec3> sums(places.size(), glm::vec3(0));
  // Any direction near the first face's serves as well. w is 1 once there is one.
  std::vector<glm::i8vec4> firsts(places.size(), glm::i8vec4(0));
  for (std::size_t corner = 0; corner < indices.size(); corner += 3) {
    const glm::vec4 face = faces.of(&indices[corner]);
    const glm::vec3 normal(face);
    for (const std::uint32_t index : std::span(&indices[corner], 3)) {
      const std::uint32_t place = places[index];
      glm::i8vec4& first = firsts[place];
      if (first.w == 0) {
        first = {normal * float{unit}, 1};
      }
      const bool is_near = glm::dot(glm::vec3(first), normal) > half_crease_cosine * unit;
      sums[place] += normal * (is_near ? face.w : NAN);
    }
  }
  for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
    const glm::dvec3 sum(sums[vertex]);
    const double length = glm::length(sum);
    sums[vertex] = places[vertex] < vertex ? sums[places[vertex]]
                   : length > 0            ? glm::vec3(sum * (1 / length))
                                           : glm::vec3(0);
  }
  return sums;
}

/// The corners at place p are corners[starts[p]] up to corners[starts[p + 1]].
struct CornersByPlace {
  Indices starts;
  Indices corners;
};

/// Only those of the vertices that have no normal yet.
CornersByPlace corners_at_creases(const render::Mesh& mesh, const Indices& places) {
  Indices found;
  for (std::uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
    if (mesh.normals[mesh.indices[corner]] == glm::vec3(0)) {
      found.push_back(corner);
    }
  }
  CornersByPlace grouped{Indices(places.size() + 1), Indices(found.size())};
  for (const std::uint32_t corner : found) {
    ++grouped.starts[places[mesh.indices[corner]]];
  }
  std::partial_sum(grouped.starts.begin(), grouped.starts.end(), grouped.starts.begin());
  for (const std::uint32_t corner : found) {
    grouped.corners[--grouped.starts[places[mesh.indices[corner]]]] = corner;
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

/// Vertices that a crease adds, and the corners that move to them.
struct CreaseVertices {
  Indices sources;
  std::vector<glm::vec3> normals;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> moves;  // a corner, and its new index
};

/// Gives each vertex at a crease the normal of one of its corners, and returns those for the rest.
CreaseVertices split_creases(render::Mesh& mesh, const CornersByPlace& grouped,
                             const FaceNormals& faces) {
  CreaseVertices added;
  std::vector<glm::vec4> around;
  std::vector<glm::vec4> neighbours;
  for (std::size_t place = 0; place + 1 < grouped.starts.size(); ++place) {
    const std::span corners(grouped.corners.begin() + grouped.starts[place],
                            grouped.corners.begin() + grouped.starts[place + 1]);
    around.clear();
    for (const std::uint32_t corner : corners) {
      around.push_back(faces.of(&mesh.indices[corner - corner % 3]));
    }
    neighbours.clear();
    for (std::size_t i = 0; i < around.size(); i += around.size() / most_neighbours + 1) {
      neighbours.push_back(around[i]);
    }
    const std::size_t first = added.sources.size();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const glm::vec3 normal = smoothed_normal(around[i], neighbours);
      const std::uint32_t index = mesh.indices[corners[i]];
      if (mesh.normals[index] == glm::vec3(0) || mesh.normals[index] == normal) {
        mesh.normals[index] = normal;
        continue;
      }
      const std::size_t count = added.sources.size();
      std::size_t copy = count - std::min(count - first, most_neighbours);
      while (copy < count && (added.sources[copy] != index || added.normals[copy] != normal)) {
        ++copy;
      }
      if (copy == count) {
        added.sources.push_back(index);
        added.normals.push_back(normal);
      }
      added.moves.emplace_back(corners[i], static_cast<std::uint32_t>(mesh.normals.size() + copy));
    }
  }
  return added;
}

/// Gives every vertex a normal.
CreaseVertices smooth_in_place(render::Mesh& mesh) {
  // Seams give one place several vertices. It has the number of the first.
  const Indices places =
      first_equal_vertices(std::array{FloatStream(mesh.positions)}, mesh.positions.size());
  const FaceNormals faces(mesh.positions);
  mesh.normals = shared_normals(mesh.indices, places, faces);
  return split_creases(mesh, corners_at_creases(mesh, places), faces);
}

}  // namespace

void make_flat_normals(render::Mesh& mesh) {
  mesh.normals.clear();
  mesh.tangents.clear();
  separate_corners(mesh);
  const FaceNormals faces(mesh.positions);
  mesh.normals.reserve(mesh.positions.size());
  for (std::size_t face = 0; face < mesh.triangle_count(); ++face) {
    mesh.normals.insert(mesh.normals.end(), 3,
                        smoothed_normal(faces.of(&mesh.indices[face * 3]), {}));
  }
}

void make_smooth_normals(render::Mesh& mesh) {
  const CreaseVertices added = smooth_in_place(mesh);
  if (added.sources.empty()) {
    return;
  }
  for (const auto& [corner, index] : added.moves) {
    mesh.indices[corner] = index;
  }
  const std::size_t count = mesh.positions.size();
  Indices sources(count + added.sources.size());
  const std::span copies = std::span(sources).subspan(count);
  std::iota(sources.begin(), sources.end(), 0U);
  std::ranges::copy(added.sources, copies.begin());
  gather_vertices(mesh, sources);
  std::ranges::copy(added.normals, std::span(mesh.normals).subspan(count).begin());
}

}  // namespace vitrine::exhibits
