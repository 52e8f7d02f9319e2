#include <algorithm>
#include <numeric>

#include <meshoptimizer.h>

#include "exhibits/assets/models/levels/coarsening.hpp"

namespace vitrine::exhibits {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Equal keys get equal numbers, from 0 up.
template <typename Key>
std::size_t number_alike(const std::vector<Key>& keys, Numbers& numbers) {
  numbers.resize(keys.size());
  return meshopt_generateVertexRemap(numbers.data(), nullptr, keys.size(), keys.data(), keys.size(),
                                     sizeof(Key));
}

/// The vertices of a cell that hang together. Those across a seam, or on the other face of a thin
/// sheet, will share their place and nothing else.
class Wedges {
 public:
  explicit Wedges(std::size_t vertices) : leaders_(vertices) {
    std::iota(leaders_.begin(), leaders_.end(), 0U);
  }

  std::uint32_t of(std::uint32_t vertex) {
    while (leaders_[vertex] != vertex) {
      vertex = leaders_[vertex] = leaders_[leaders_[vertex]];
    }
    return vertex;
  }
  void join(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t first = of(a);
    const std::uint32_t second = of(b);
    leaders_[std::max(first, second)] = std::min(first, second);
  }

 private:
  Numbers leaders_;
};

template <typename Visit>
void for_each_edge(const render::Mesh& mesh, const Visit& visit) {
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    visit(mesh.indices[at], mesh.indices[at + 1]);
    visit(mesh.indices[at + 1], mesh.indices[at + 2]);
    visit(mesh.indices[at + 2], mesh.indices[at]);
  }
}

int facing_of(const glm::vec3& normal) {
  const glm::vec3 size = glm::abs(normal);
  const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
  return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

// Points, and the corners of flat-shaded triangles, have no edges to hang together by.
void join_lookalikes(const render::Mesh& mesh, const Numbers& cells, const std::vector<bool>& kept,
                     Wedges& wedges) {
  struct Look {
    std::uint32_t cell;
    int facing;
    glm::vec2 uv;
  };
  const bool points = mesh.topology == render::Topology::points;
  std::vector<Look> looks(cells.size());
  for (std::size_t vertex = 0; vertex < cells.size(); ++vertex) {
    looks[vertex] = {cells[vertex],
                     points || mesh.normals.empty() ? 0 : facing_of(mesh.normals[vertex]),
                     points || mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex]};
  }
  Numbers numbers;
  Numbers firsts(number_alike(looks, numbers), render::Successor::none);
  for (std::uint32_t vertex = 0; vertex < cells.size(); ++vertex) {
    if (!kept[vertex]) {
      std::uint32_t& first = firsts[numbers[vertex]];
      first = std::min(first, vertex);
      wedges.join(first, vertex);
    }
  }
}

Wedges wedges_of(const render::Mesh& mesh, const Numbers& cells, float cell_size) {
  // An average at one corner of a large face would show all over it.
  std::vector<bool> kept(cells.size());
  for_each_edge(mesh, [&](std::uint32_t a, std::uint32_t b) {
    const glm::vec3 edge = (mesh.positions[a] - mesh.positions[b]) / cell_size;
    if (glm::dot(edge, edge) > 25) {
      kept[a] = kept[b] = true;
    }
  });
  Wedges wedges(cells.size());
  for_each_edge(mesh, [&](std::uint32_t a, std::uint32_t b) {
    if (cells[a] == cells[b] && !kept[a] && !kept[b] &&
        (mesh.normals.empty() || glm::dot(mesh.normals[a], mesh.normals[b]) > 0)) {
      wedges.join(a, b);
    }
  });
  if (5 * cells.size() > 6 * mesh.triangle_count()) {
    join_lookalikes(mesh, cells, kept, wedges);
  }
  return wedges;
}

template <typename Value>
std::vector<Value> means_by(const std::vector<Value>& stream, const Numbers& groups,
                            std::size_t count) {
  std::vector<Value> means(stream.empty() ? 0 : count, Value(0));
  std::vector<float> members(means.size());
  for (std::size_t vertex = 0; vertex < stream.size(); ++vertex) {
    if (const std::uint32_t group = groups[vertex]; group < count) {
      means[group] += (stream[vertex] - means[group]) / ++members[group];
    }
  }
  return means;
}

glm::vec3 unit_or_up(const glm::vec3& direction) {
  const float length = glm::length(direction);
  return length > 1e-6F ? direction / length : glm::vec3(0, 1, 0);
}

void average_streams(const render::Mesh& fine, const Numbers& merged_into, render::Mesh& coarse) {
  const std::size_t count = coarse.positions.size();
  coarse.normals = means_by(fine.normals, merged_into, count);
  coarse.tangents = means_by(fine.tangents, merged_into, count);
  coarse.uvs = means_by(fine.uvs, merged_into, count);
  coarse.second_uvs = means_by(fine.second_uvs, merged_into, count);
  coarse.colors = means_by(fine.colors, merged_into, count);
  std::ranges::transform(coarse.normals, coarse.normals.begin(), unit_or_up);
  for (glm::vec4& tangent : coarse.tangents) {
    tangent = {unit_or_up(tangent), tangent.w < 0 ? -1 : 1};
  }
}

// Such a part leaves no triangle in its cell, or faces every way at once.
float thin_share(const render::Mesh& mesh, const Numbers& cells, const Numbers& one_in_cell) {
  const std::vector<glm::vec3> facings = means_by(mesh.normals, cells, one_in_cell.size());
  double thin = 0;
  for (const std::uint32_t cell : cells) {
    if (one_in_cell[cell] == render::Successor::none) {
      thin += 1;
    } else if (!facings.empty() && glm::length(facings[cell]) < 0.4F) {
      thin += 0.15;  // as a crease does too
    }
  }
  return mesh.triangle_count() > 0 ? static_cast<float>(thin / static_cast<double>(cells.size()))
                                   : 0;
}

}  // namespace

Coarsened merged_in_cells(const render::Mesh& mesh, float cell_size) {
  constexpr std::uint32_t none = render::Successor::none;
  const std::size_t vertices = mesh.positions.size();
  std::vector<glm::uvec3> places(vertices);
  std::ranges::transform(mesh.positions, places.begin(), [&](const glm::vec3& position) {
    return glm::uvec3(glm::min((position - mesh.bounds.min) / cell_size, 1e9F));
  });
  Numbers cells;
  const std::size_t cell_count = number_alike(places, cells);
  const std::vector<glm::vec3> middles = means_by(mesh.positions, cells, cell_count);
  Wedges wedges = wedges_of(mesh, cells, cell_size);

  Coarsened made{{.topology = mesh.topology, .error = cell_size / 2}};
  Numbers merged_into(vertices, none);
  Numbers one_in_cell(cell_count, none);
  const auto survive = [&](std::uint32_t vertex) {
    std::uint32_t& number = merged_into[wedges.of(vertex)];
    if (number == none) {
      one_in_cell[cells[vertex]] = number = static_cast<std::uint32_t>(made.mesh.positions.size());
      made.mesh.positions.push_back(middles[cells[vertex]]);
    }
    made.mesh.indices.push_back(number);
  };
  for (std::size_t at = 0; at < mesh.indices.size() && mesh.triangle_count() == 0; ++at) {
    if (one_in_cell[cells[mesh.indices[at]]] == none) {
      survive(mesh.indices[at]);
    }
  }
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    const std::span corners(&mesh.indices[at], 3);
    if (cells[corners[0]] != cells[corners[1]] && cells[corners[1]] != cells[corners[2]] &&
        cells[corners[2]] != cells[corners[0]]) {
      std::ranges::for_each(corners, survive);
    }
  }
  made.successors.resize(vertices);
  for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
    merged_into[vertex] = merged_into[wedges.of(vertex)];
    const bool gone = merged_into[vertex] == none;
    made.successors[vertex] = {(gone ? one_in_cell[cells[vertex]] : merged_into[vertex]) & none,
                               gone};
  }
  made.thin_share = thin_share(mesh, cells, one_in_cell);
  average_streams(mesh, merged_into, made.mesh);
  made.mesh.bounds = render::bounds_of(made.mesh.positions);
  return made;
}

}  // namespace vitrine::exhibits
