#include "exhibits/assets/models/model_animation.hpp"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

namespace vitrine::exhibits {
namespace {

glm::dquat unit_rotation(const glm::dvec4& xyzw) {
  return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

glm::dvec4 track_value(const NodeTrack& track, double seconds) {
  const bool cubic = track.interpolation == NodeTrack::Interpolation::cubic;
  const auto value = [&](std::size_t key) {
    return glm::dvec4(track.values[cubic ? key * 3 + 1 : key]);
  };
  const std::size_t next =
      std::upper_bound(track.times.begin(), track.times.end(), seconds) - track.times.begin();
  if (next == 0) {
    return value(0);
  }
  const std::size_t key = next - 1;
  if (next == track.times.size() || track.interpolation == NodeTrack::Interpolation::step) {
    return value(key);
  }
  const double span = static_cast<double>(track.times[next]) - track.times[key];
  const double t = (seconds - track.times[key]) / span;
  if (cubic) {
    const glm::dvec4 leaving = glm::dvec4(track.values[key * 3 + 2]) * span;
    const glm::dvec4 arriving = glm::dvec4(track.values[next * 3]) * span;
    return glm::mix(value(key), value(next), t * t * (3 - 2 * t)) +
           t * (1 - t) * ((1 - t) * leaving - t * arriving);
  }
  if (track.property == NodeTrack::Property::rotation) {
    const glm::dquat turned = glm::slerp(unit_rotation(value(key)), unit_rotation(value(next)), t);
    return {turned.x, turned.y, turned.z, turned.w};
  }
  return glm::mix(value(key), value(next), t);
}

}  // namespace

glm::dmat4 local_transform(const ModelNode& node) {
  if (node.matrix) {
    return *node.matrix;
  }
  glm::dmat4 transform = glm::mat4_cast(node.rotation);
  for (int axis = 0; axis < 3; ++axis) {
    transform[axis] *= node.scale[axis];
  }
  transform[3] = glm::dvec4(node.translation, 1);
  return transform;
}

std::vector<glm::dmat4> world_transforms(const std::vector<ModelNode>& nodes) {
  std::vector<glm::dmat4> world;
  world.reserve(nodes.size());
  for (const ModelNode& node : nodes) {
    const glm::dmat4 local = local_transform(node);
    world.push_back(node.parent < 0 ? local : world[node.parent] * local);
  }
  return world;
}

std::vector<ModelNode> nodes_at(const ModelAnimation& animation, double seconds) {
  std::vector<ModelNode> nodes = animation.nodes;
  for (const NodeTrack& track : animation.tracks) {
    const glm::dvec4 value = track_value(track, seconds);
    ModelNode& node = nodes[track.node];
    switch (track.property) {
      case NodeTrack::Property::translation:
        node.translation = value;
        break;
      case NodeTrack::Property::rotation:
        node.rotation = unit_rotation(value);
        break;
      case NodeTrack::Property::scale:
        node.scale = value;
        break;
      case NodeTrack::Property::weights:
        node.weights.resize(std::max(node.weights.size(), track.first_weight + 4));
        std::copy_n(glm::value_ptr(value), 4, &node.weights[track.first_weight]);
        break;
    }
  }
  return nodes;
}

}  // namespace vitrine::exhibits
