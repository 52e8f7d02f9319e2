#include "render/draw_order.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace vitrine::render {
namespace {

using Frustum = std::array<glm::vec4, 5>;

Frustum frustum_of(const View& view) {
  const glm::mat4 rows = glm::transpose(clip_from_world(view));
  return {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[2]};
}

bool reaches_into(const Box& box, const Frustum& frustum) {
  const glm::vec4 centre{box.centre(), 1};
  const glm::vec3 half = box.size() * 0.5F;
  return std::ranges::all_of(frustum, [&](const glm::vec4& plane) {
    return glm::dot(plane, centre) + glm::dot(glm::abs(glm::vec3(plane)), half) >= 0;
  });
}

DrawStage stage_of(const Draw& draw) {
  const Material& material = *draw.part.material;
  if (material.shading == Shading::text) {
    return DrawStage::text;
  }
  if (material.alpha_mode == AlphaMode::blend || material.transmission > 0 || draw.tint.a < 1) {
    return material.decal ? DrawStage::decal : DrawStage::blended;
  }
  return material.shading == Shading::baked ? DrawStage::baked : DrawStage::opaque;
}

}  // namespace

void order_draws(std::span<const Draw> draws, std::span<const View> views,
                 std::vector<OrderedDraw>& ordered) {
  const std::array frustums{frustum_of(views.front()), frustum_of(views.back())};
  const glm::vec3 eye = (views.front().position() + views.back().position()) * 0.5F;
  ordered.clear();
  for (const Draw& draw : draws) {
    if (draw.part.mesh->indices.empty() || draw.tint.a <= 0) {
      continue;
    }
    const Box box = transformed(draw.part.mesh->bounds, draw.part.transform);
    if (!reaches_into(box, frustums[0]) && !reaches_into(box, frustums[1])) {
      continue;
    }
    OrderedDraw& entry = ordered.emplace_back(OrderedDraw{&draw, stage_of(draw)});
    const float distance = glm::distance(eye, box.centre());
    // By their far side, a floor and walls come after the furniture that hides them.
    entry.order = entry.blends() ? -distance : distance + glm::length(box.size()) * 0.5F;
  }
  std::ranges::sort(ordered, [](const OrderedDraw& a, const OrderedDraw& b) {
    return std::tie(a.stage, a.order, a.draw) < std::tie(b.stage, b.order, b.draw);
  });
}

}  // namespace vitrine::render
