#include "exhibits/scene/drawing.hpp"

#include <algorithm>

#include "exhibits/scene/traversal.hpp"
#include "render/frustum.hpp"

namespace vitrine::exhibits {

void collect_draws(const SceneTree& tree, const HoverGlow& glow, const glm::vec3& eye,
                   std::vector<render::Draw>& draws, std::span<const render::View> views,
                   float speck) {
  const auto add = [&](const Node& node, const Resolved& state) {
    if (node.parts.empty() || state.tint.a <= 0) {
      return;
    }
    const float hover = node.glows ? glow.of(state.target) : 0;
    const bool answers = hover > 0 && tree[state.target].glows;
    const float highlight = std::max(state.highlight, answers ? hover : 0);
    for (const render::Part& part : node.parts) {
      draws.push_back({{part.mesh, part.material, state.world_from_node * part.transform},
                       state.tint,
                       highlight,
                       state.to_key_light});
    }
  };
  if (views.empty()) {
    for_each_shown(tree, eye, add);
    return;
  }
  const render::Frustum frustum(views);
  tree.root_boxes().search([&](const render::Box& box) { return frustum.reaches(box); },
                           [&](std::size_t root, const render::Box& box) {
                             for_each_shown_from(tree, tree.roots()[root],
                                                 {.speck = speck * render::distance_to(box, eye)},
                                                 eye, add);
                           });
}

}  // namespace vitrine::exhibits
