#pragma once

#include "exhibits/assets/models/clusters/mesh_patch.hpp"

namespace vitrine::exhibits {

/// The triangles of a page, joined wherever they meet, whatever their materials and seams.
class WeldedSurface {
 public:
  /// All the vertices in one place.
  struct Node {
    glm::vec3 position{0};
    std::uint32_t place = 0;
    std::uint32_t first_wedge = Cluster::none;
    bool is_locked = false;  // other pages have it too
  };
  /// What a node carries on one side of its seams.
  struct Wedge {
    glm::vec3 normal{0};
    glm::vec4 tangent{0};
    glm::vec4 uvs{0};
    glm::vec4 color{0};
    float area = 0;  // that it stands for, in any unit
    std::uint32_t surface = 0;
    std::uint32_t next = Cluster::none;  // of its node
    std::uint32_t joined_to = 0;         // itself, until it is merged
    bool is_textured = false;
  };
  struct Triangle {
    glm::uvec3 nodes;
    glm::uvec3 wedges;
  };

  /// The clusters must outlive it. It passes over those of points.
  WeldedSurface(std::span<const MeshPatch> clusters, const std::vector<bool>& locked_places);

  /// The wedge that this one is now part of.
  std::uint32_t current(std::uint32_t wedge) const;
  /// Merges two wedges whose nodes are being merged, at `along` of the way to the one that goes.
  void join(std::uint32_t kept, std::uint32_t gone, float along, bool is_locked);
  /// Then moves the other wedges over, and merges those that look alike.
  void hand_over(std::uint32_t kept_node, std::uint32_t gone_node);

  /// One for each surface that has triangles left. Their wedges must be current.
  std::vector<MeshPatch> patches() const;

  std::vector<Node> nodes;
  std::vector<Wedge> wedges;
  std::vector<Triangle> triangles;

 private:
  std::uint32_t wedge_at(Node& node, const MeshPatch& cluster, std::size_t vertex);
  MeshPatch patch_like(const MeshPatch& cluster, std::span<const Triangle> own) const;

  std::span<const MeshPatch> clusters_;
};

}  // namespace vitrine::exhibits
