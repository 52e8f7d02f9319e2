#include "exhibits/assets/models/clusters/welded_surface.hpp"

#include <array>
#include <map>
#include <utility>

namespace vitrine::exhibits {
namespace {

template <typename Value>
Value value_or_zero(const std::vector<Value>& stream, std::size_t vertex) {
  return stream.empty() ? Value(0) : stream[vertex];
}

glm::vec3 direction_or_up(const glm::vec3& sum) {
  const float length = glm::length(sum);
  return length > 1e-6F ? sum / length : glm::vec3(0, 1, 0);
}

// The corners of flat-shaded triangles have no edges to be joined along.
bool look_alike(const WeldedSurface::Wedge& a, const WeldedSurface::Wedge& b) {
  constexpr float crease_cosine = 0.7F;
  return a.surface == b.surface && a.uvs == b.uvs &&
         glm::dot(a.normal, b.normal) >=
             crease_cosine * glm::length(a.normal) * glm::length(b.normal);
}

}  // namespace

WeldedSurface::WeldedSurface(std::span<const MeshPatch> clusters,
                             const std::vector<bool>& locked_places)
    : clusters_(clusters) {
  std::size_t vertices = 0;
  for (const MeshPatch& cluster : clusters) {
    vertices += cluster.places.size();
  }
  nodes.reserve(vertices);
  wedges.reserve(vertices);
  triangles.reserve(2 * vertices);
  Renumbering node_at(vertices);
  for (const MeshPatch& cluster : clusters) {
    const render::Mesh& mesh = *cluster.mesh;
    std::vector<glm::uvec2> numbers(cluster.places.size());
    for (std::size_t vertex = 0; vertex < numbers.size(); ++vertex) {
      const std::uint32_t place = cluster.places[vertex];
      const std::uint32_t node = node_at(place);
      if (node == nodes.size()) {
        nodes.push_back({mesh.positions[vertex], place, Cluster::none, locked_places[place]});
      }
      numbers[vertex] = {node, wedge_at(nodes[node], cluster, vertex)};
    }
    for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
      const glm::uvec2 a = numbers[mesh.indices[at]];
      const glm::uvec2 b = numbers[mesh.indices[at + 1]];
      const glm::uvec2 c = numbers[mesh.indices[at + 2]];
      if (a.x != b.x && b.x != c.x && c.x != a.x) {
        triangles.push_back({{a.x, b.x, c.x}, {a.y, b.y, c.y}});
      }
    }
  }
}

std::uint32_t WeldedSurface::wedge_at(Node& node, const MeshPatch& cluster, std::size_t vertex) {
  const render::Mesh& mesh = *cluster.mesh;
  const Wedge wedge{
      .normal = value_or_zero(mesh.normals, vertex),
      .tangent = value_or_zero(mesh.tangents, vertex),
      .uvs = {value_or_zero(mesh.uvs, vertex), value_or_zero(mesh.second_uvs, vertex)},
      .color = value_or_zero(mesh.colors, vertex),
      .surface = cluster.surface,
      .next = node.first_wedge,
      .joined_to = static_cast<std::uint32_t>(wedges.size()),
      .is_textured = !mesh.uvs.empty()};
  for (std::uint32_t at = node.first_wedge; at != Cluster::none; at = wedges[at].next) {
    const Wedge& other = wedges[at];
    const glm::vec3 turn = other.normal - wedge.normal;
    if (other.surface == wedge.surface && other.uvs == wedge.uvs && other.color == wedge.color &&
        other.tangent.w == wedge.tangent.w && glm::dot(turn, turn) < 1e-4F) {
      return at;
    }
  }
  wedges.push_back(wedge);
  return node.first_wedge = wedge.joined_to;
}

std::uint32_t WeldedSurface::current(std::uint32_t wedge) const {
  while (wedges[wedge].joined_to != wedge) {
    wedge = wedges[wedge].joined_to;
  }
  return wedge;
}

void WeldedSurface::join(std::uint32_t kept, std::uint32_t gone, float along, bool is_locked) {
  Wedge& into = wedges[current(kept)];
  Wedge& from = wedges[current(gone)];
  if (&into == &from) {
    return;
  }
  from.joined_to = into.joined_to;
  into.area += from.area;
  if (is_locked) {
    return;
  }
  const float share = into.area > 0 ? from.area / into.area : 0.5F;
  into.normal += (from.normal - into.normal) * share;
  into.tangent += (from.tangent - into.tangent) * share;
  into.color += (from.color - into.color) * share;
  into.uvs += (from.uvs - into.uvs) * along;
}

void WeldedSurface::hand_over(std::uint32_t kept_node, std::uint32_t gone_node) {
  Node& node = nodes[kept_node];
  const std::array firsts{std::exchange(node.first_wedge, Cluster::none),
                          nodes[gone_node].first_wedge};
  for (std::uint32_t next : firsts) {
    while (next != Cluster::none) {
      const std::uint32_t at = std::exchange(next, wedges[next].next);
      if (wedges[at].joined_to != at) {
        continue;
      }
      std::uint32_t like = node.first_wedge;
      while (like != Cluster::none && !look_alike(wedges[like], wedges[at])) {
        like = wedges[like].next;
      }
      if (like == Cluster::none) {
        wedges[at].next = std::exchange(node.first_wedge, at);
      } else {
        join(like, at, 0, node.is_locked);
      }
    }
  }
}

MeshPatch WeldedSurface::patch_like(const MeshPatch& cluster, std::span<const Triangle> own) const {
  const render::Mesh& like = *cluster.mesh;
  render::Mesh mesh;
  MeshPatch patch{.surface = cluster.surface};
  Renumbering numbers(std::min(3 * own.size(), wedges.size()));
  const auto add = [](auto& stream, const auto& model, const auto& value) {
    if (!model.empty()) {
      stream.push_back(value);
    }
  };
  mesh.indices.reserve(3 * own.size());
  for (const Triangle& triangle : own) {
    for (int corner = 0; corner < 3; ++corner) {
      mesh.indices.push_back(numbers(triangle.wedges[corner]));
      if (mesh.indices.back() < mesh.positions.size()) {
        continue;
      }
      const Node& node = nodes[triangle.nodes[corner]];
      const Wedge& wedge = wedges[triangle.wedges[corner]];
      patch.places.push_back(node.place);
      mesh.positions.push_back(node.position);
      add(mesh.normals, like.normals, direction_or_up(wedge.normal));
      add(mesh.tangents, like.tangents,
          glm::vec4(direction_or_up(wedge.tangent), wedge.tangent.w < 0 ? -1 : 1));
      add(mesh.uvs, like.uvs, glm::vec2(wedge.uvs.x, wedge.uvs.y));
      add(mesh.second_uvs, like.second_uvs, glm::vec2(wedge.uvs.z, wedge.uvs.w));
      add(mesh.colors, like.colors, wedge.color);
    }
  }
  // A copy has no spare capacity, and a whole level is held at once.
  patch.mesh = render::share(render::Mesh(mesh));
  return patch;
}

std::vector<MeshPatch> WeldedSurface::patches() const {
  std::map<std::uint32_t, std::vector<Triangle>> by_surface;
  for (const Triangle& triangle : triangles) {
    by_surface[wedges[triangle.wedges.x].surface].push_back(triangle);
  }
  std::vector<MeshPatch> made;
  made.reserve(by_surface.size());
  for (const auto& [surface, own] : by_surface) {
    made.push_back(patch_like(*std::ranges::find(clusters_, surface, &MeshPatch::surface), own));
  }
  return made;
}

}  // namespace vitrine::exhibits
