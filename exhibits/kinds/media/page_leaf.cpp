#include "exhibits/kinds/media/page_leaf.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/shapes.hpp"

// The leaf is made of upright strips that are only moved, so a turn sends the GPU no new meshes.
namespace vitrine::exhibits {
namespace {

constexpr int leaf_strips = 48;

/// The (x, z) of the paper that is `along` from the spine, when it starts to lift at `fold`.
glm::vec2 curled(float along, float fold, float radius) {
  const float lifted = std::max(along - fold, 0.0F);
  const float angle = std::min(lifted / radius, std::numbers::pi_v<float>);
  return {std::min(along, fold) + radius * std::sin(angle) - (lifted - radius * angle),
          radius * (1 - std::cos(angle))};
}

}  // namespace

PageLeaf::PageLeaf(SceneTree& tree, NodeId parent, const glm::vec2& size,
                   std::shared_ptr<const render::Texture> page)
    : tree_(tree), node_(tree.spawn(parent, {.touch = Touch::none})), size_(size) {
  const auto front = render::share(render::Material{
      .shading = render::Shading::unlit,
      .base_color_map = {std::move(page), render::Wrap::clamp, render::Wrap::clamp}});
  const auto back = render::share(render::Material{.base_color = glm::vec4(0.62F, 0.64F, 0.68F, 1),
                                                   .roughness = 0.9F,
                                                   .emissive = glm::vec3(0.3F)});
  const auto blank = render::share(render::picture_mesh({1, size.y}));
  std::vector<render::Part>& parts = tree[node_].parts;
  for (int strip = 0; strip < leaf_strips; ++strip) {
    render::Mesh mesh = render::picture_mesh({1, size.y});
    for (glm::vec2& uv : mesh.uvs) {
      uv.x = (uv.x + static_cast<float>(strip)) / leaf_strips;
    }
    parts.push_back({render::share(std::move(mesh)), front});
    parts.push_back({blank, back});
  }
}

void PageLeaf::set_turn(float turn) {
  const float radius = 0.09F * size_.x;
  const float fold = size_.x * (1 - glm::smoothstep(0.0F, 1.0F, turn));
  const float width = size_.x / leaf_strips;
  Node& node = tree_[node_];
  node.tint.a = 1 - glm::smoothstep(0.6F, 1.0F, turn);
  for (std::size_t strip = 0; strip < leaf_strips; ++strip) {
    const glm::vec2 start = curled(static_cast<float>(strip) * width, fold, radius);
    const glm::vec2 end = curled(static_cast<float>(strip + 1) * width, fold, radius);
    const glm::vec2 across = end - start;
    const glm::vec2 middle = (start + end) / 2.0F + glm::vec2(-size_.x / 2, 0.001F);
    for (const std::size_t side : {0U, 1U}) {
      const glm::vec2 right = side == 0 ? across : -across;
      node.parts[2 * strip + side].transform = {{right.x, 0, right.y, 0},
                                                {0, 1, 0, 0},
                                                {-right.y / width, 0, right.x / width, 0},
                                                {middle.x, 0, middle.y, 1}};
    }
  }
}

}  // namespace vitrine::exhibits
