#pragma once

#include <span>
#include <vector>

#include "exhibits/scene/hover_glow.hpp"
#include "exhibits/scene/scene_tree.hpp"
#include "render/view.hpp"

namespace vitrine::exhibits {

/// Adds a draw for each part that `eye` is shown. Given views, it leaves out much of what none of
/// them can see, and the details that are smaller than the angle `speck`.
void collect_draws(const SceneTree& tree, const HoverGlow& glow, const glm::vec3& eye,
                   std::vector<render::Draw>& draws, std::span<const render::View> views = {},
                   float speck = 0);

}  // namespace vitrine::exhibits
