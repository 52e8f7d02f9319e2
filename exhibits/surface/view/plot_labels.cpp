#include "exhibits/surface/view/plot_labels.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/surface/view/label_layout.hpp"

namespace vitrine::exhibits {

HungLabel hang_label(SceneTree& tree, NodeId parent, const SketchLabel& label) {
  const NodeId place = tree.spawn(
      parent,
      {.transform = glm::translate(glm::mat4(1), label.position), .billboard = Billboard::full});
  return {&label, tree.spawn(place, {.parts = label.parts})};
}

glm::mat4 PlotSight::in_front(const glm::vec3& position) const {
  constexpr float margin = 0.3F;  // for arrows and panes that reach out of the box
  const float share = share_to_clear(position, eye, frame.position(frame.box().max) + margin);
  return glm::scale(glm::translate(glm::mat4(1), {0, 0, share * glm::distance(position, eye)}),
                    glm::vec3(1 - share));
}

void arrange_labels(SceneTree& tree, const std::vector<HungLabel>& labels, const PlotSight& sight) {
  const glm::vec3 ahead = glm::normalize(-sight.eye);
  const glm::vec3 right = glm::normalize(glm::cross(ahead, sight.up));
  const glm::vec3 up = glm::cross(right, ahead);
  if (!std::isfinite(glm::length(up))) {
    return;
  }
  std::vector<SeenLabel> seen;
  std::vector<glm::vec2> scales;  // on the label, and from there to what is seen
  for (const HungLabel& hung : labels) {
    const glm::vec3& position = hung.label->position;
    const glm::vec3 way = position - sight.eye;
    const float depth = std::max(glm::dot(way, ahead), 0.1F);
    // It was lettered for the place that it has while the plot is not turned.
    const float wanted = sight.pixel > 0
                             ? 1.1F * panel_text_size * sight.pixel * depth
                             : sight.frame.text_size_at(sight.turned * glm::vec4(position, 1)) /
                                   glm::length(sight.turned[0]);
    const float scale = sight.text_scale * wanted / sight.frame.text_size_at(position);
    seen.push_back(
        {(glm::vec2(glm::dot(way, right), glm::dot(way, up)) + scale * hung.label->offset) / depth,
         scale * hung.label->size / depth, hung.label->gives_way});
    scales.emplace_back(scale, 1 / depth);
  }
  const std::vector<std::optional<glm::vec2>> shifts = spread_labels(seen);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const SketchLabel& label = *labels[i].label;
    const glm::vec2 offset =
        scales[i].x * label.offset + shifts[i].value_or(glm::vec2(0)) / scales[i].y;
    Node& node = tree[labels[i].node];
    node.visible = shifts[i].has_value();
    node.transform =
        glm::scale(glm::translate(sight.in_front(label.position), glm::vec3(offset, 0)),
                   glm::vec3(scales[i].x));
  }
}

}  // namespace vitrine::exhibits
