#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace vitrine::exhibits {

struct Deformation;

/// In doubles, because a scan may lie millions of units from its origin.
struct ModelNode {
  int parent = -1;  // comes before its children
  glm::dvec3 translation{0};
  glm::dquat rotation{1, 0, 0, 0};
  glm::dvec3 scale{1};
  std::optional<glm::dmat4> matrix;  // replaces the three above
  std::vector<double> weights;       // of its mesh's morph targets
};

/// The keyframes of one property of one node.
struct NodeTrack {
  enum class Property { translation, rotation, scale, weights };
  enum class Interpolation { step, linear, cubic };

  std::size_t node = 0;
  Property property = Property::translation;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times;       // seconds, ascending, never empty
  std::vector<glm::vec4> values;  // one a key; if cubic, three: in-tangent, value, out-tangent
  std::size_t first_weight = 0;   // a track holds four of a node's weights, from this one on
};

/// Where a part hangs in the tree of nodes.
struct PartAnchor {
  int node = -1;  // -1: it does not move
  glm::dmat4 offset{1};
  std::shared_ptr<const Deformation> deformation;  // null if it keeps its shape
};

struct ModelAnimation {
  std::vector<ModelNode> nodes;
  std::vector<NodeTrack> tracks;
  std::vector<PartAnchor> anchors;  // one for each part
  double seconds = 0;               // the length of one loop
};

glm::dmat4 local_transform(const ModelNode& node);

/// Each node's transform to the file's own coordinates.
std::vector<glm::dmat4> world_transforms(const std::vector<ModelNode>& nodes);

/// The nodes, with the tracks applied at `seconds`. Outside its keys a track holds still.
std::vector<ModelNode> nodes_at(const ModelAnimation& animation, double seconds);

}  // namespace vitrine::exhibits
