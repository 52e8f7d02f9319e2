#include "exhibits/scene/drawing.hpp"

#include <algorithm>

#include "exhibits/scene/traversal.hpp"

namespace vitrine::exhibits {

void collect_draws(const SceneTree& tree, const HoverGlow& glow, const glm::vec3& eye,
                   std::vector<render::Draw>& draws) {
  for_each_shown(tree, eye, [&](const Node& node, const Resolved& state) {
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
  });
}

}  // namespace vitrine::exhibits
