#include "exhibits/assets/models/mesh_repair.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/equal_vertices.hpp"
#include "exhibits/assets/models/mesh_faults.hpp"

namespace vitrine::exhibits {
namespace {

using Indices = std::vector<std::uint32_t>;

template <typename Visit>
void for_each_stream(render::Mesh& mesh, const Visit& visit) {
  visit(mesh.positions);
  visit(mesh.normals);
  visit(mesh.tangents);
  visit(mesh.uvs);
  visit(mesh.second_uvs);
  visit(mesh.colors);
}

/// The others are put in the order in which they are first used.
void drop_unused_vertices(render::Mesh& mesh) {
  constexpr std::uint32_t unused = ~0U;
  Indices numbers(mesh.positions.size(), unused);
  Indices sources;
  sources.reserve(numbers.size());
  for (std::uint32_t& index : mesh.indices) {
    if (numbers[index] == unused) {
      numbers[index] = static_cast<std::uint32_t>(sources.size());
      sources.push_back(index);
    }
    index = numbers[index];
  }
  gather_vertices(mesh, sources);
}

/// Throws BadContent for an index out of range.
bool uses_every_vertex(const render::Mesh& mesh) {
  const std::size_t count = mesh.positions.size();
  Bytes marks(count);
  const std::span is_used(marks);
  for (const std::uint32_t index : mesh.indices) {
    if (index >= count) {
      throw BadContent(
          fmt::format("an index is out of range: it names vertex {} of {}", index, count));
    }
    is_used[index] = 1;
  }
  return as_text(marks).find('\0') == std::string_view::npos;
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

bool has_unit_length(const glm::vec3& direction) {
  return std::abs(glm::dot(direction, direction) - 1) < 1e-6F;
}

/// Where a few normals are zero or not numbers, those of the faces there stand in.
void fill_in_normals(render::Mesh& mesh) {
  std::ranges::replace_if(mesh.normals, std::not_fn(is_finite_vector<3>), glm::vec3(0));
  const std::size_t missing = std::ranges::count(mesh.normals, glm::vec3(0));
  if (missing == 0 || missing * 2 > mesh.normals.size()) {
    return;
  }
  for (std::size_t face = 0; face < mesh.triangle_count(); ++face) {
    const std::span corners(&mesh.indices[face * 3], 3);
    const auto at = [&](int corner) { return glm::dvec3(mesh.positions[corners[corner]]); };
    const glm::dvec3 cross = glm::cross(at(1) - at(0), at(2) - at(0));
    for (const std::uint32_t index : corners) {
      if (mesh.normals[index] == glm::vec3(0) && glm::length(cross) > 0) {
        mesh.normals[index] = glm::normalize(cross);
      }
    }
  }
}

}  // namespace

void validate_mesh(render::Mesh& mesh) {
  const std::size_t corners = corners_of(mesh.topology);
  mesh.indices.resize(mesh.indices.size() / corners * corners);
  if (!uses_every_vertex(mesh)) {
    drop_unused_vertices(mesh);
  }
  if (!std::ranges::all_of(mesh.positions, is_finite_vector<3>)) {
    throw BadContent("a vertex's position is not a number (NaN or infinite)");
  }
  if (!std::ranges::all_of(mesh.normals, has_unit_length)) {
    fill_in_normals(mesh);
    normalise_or_drop(mesh.normals);
  }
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
  std::vector<FloatStream> streams;
  for_each_stream(mesh, [&](const auto& stream) {
    if (!stream.empty()) {
      streams.emplace_back(stream);
    }
  });
  const Indices firsts = first_equal_vertices(streams, mesh.positions.size());
  if (std::ranges::adjacent_find(firsts, std::greater_equal()) == firsts.end()) {
    return;  // each is its own first
  }
  for (std::uint32_t& index : mesh.indices) {
    index = firsts[index];
  }
  drop_unused_vertices(mesh);
}

void separate_corners(render::Mesh& mesh) {
  gather_vertices(mesh, mesh.indices);
  index_in_order(mesh);
}

void index_in_order(render::Mesh& mesh) {
  mesh.indices.resize(mesh.positions.size());
  std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
}

}  // namespace vitrine::exhibits
