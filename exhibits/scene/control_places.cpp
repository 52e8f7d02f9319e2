#include "exhibits/scene/control_places.hpp"

#include <algorithm>

#include "exhibits/scene/traversal.hpp"

namespace vitrine::exhibits {
namespace {

glm::vec3 middle_of_part(const render::Part& part) {
  return part.transform * glm::vec4(part.mesh->bounds.centre(), 1);
}

glm::vec3 grip_of(const Node& node, const render::Box& box) {
  if (node.touch != Touch::handle || node.pick_shapes.empty() || node.parts.empty()) {
    return box.centre();
  }
  return middle_of_part(*std::ranges::max_element(
      node.parts, {}, [](const render::Part& part) { return middle_of_part(part).z; }));
}

}  // namespace

std::vector<ControlPlace> control_places(const SceneTree& tree, const glm::vec3& eye) {
  std::vector<ControlPlace> places;
  for_each_shown(tree, eye, [&](const Node& node, const Resolved& state) {
    if (state.touch != Touch::button && state.touch != Touch::handle) {
      return;
    }
    if (node.touch != Touch::inherit) {
      places.push_back({.target = state.target.packed(),
                        .is_handle = state.touch == Touch::handle,
                        .world_from_box = state.world_from_node});
    }
    ControlPlace& place = *std::ranges::find(places, state.target.packed(), &ControlPlace::target);
    const glm::mat4 box_from_node = glm::inverse(place.world_from_box) * state.world_from_node;
    for (const render::Part& part : node.pick_shapes.empty() ? node.parts : node.pick_shapes) {
      if (!part.mesh->bounds.empty()) {
        place.box.include(render::transformed(part.mesh->bounds, box_from_node * part.transform));
      }
    }
  });
  std::erase_if(places, [](const ControlPlace& place) { return place.box.empty(); });
  for (ControlPlace& place : places) {
    const glm::vec3 grip = grip_of(tree[NodeId::unpacked(place.target)], place.box);
    place.grip = place.world_from_box * glm::vec4(grip, 1);
  }
  return places;
}

}  // namespace vitrine::exhibits
