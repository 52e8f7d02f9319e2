#pragma once

#include <vector>

#include "exhibits/scene/hover_glow.hpp"
#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

/// Adds a draw for each part that `eye` is shown.
void collect_draws(const SceneTree& tree, const HoverGlow& glow, const glm::vec3& eye,
                   std::vector<render::Draw>& draws);

}  // namespace vitrine::exhibits
