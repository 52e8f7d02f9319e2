#include "render/draw_order.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "render/frustum.hpp"

namespace vitrine::render {
namespace {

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

// From how many specks across a thing is. Lettering and stains cover little of their boxes.
float opacity_at(DrawStage stage, float size) {
  if (stage == DrawStage::text) {
    return glm::smoothstep(2.5F, 5.0F, size);
  }
  if (stage == DrawStage::decal) {
    return glm::smoothstep(8.0F, 16.0F, size);
  }
  return 1;  // however small, it may be one of many that make up something large
}

float allowed_angle(const Mesh& mesh, float size, float distance, const Tolerance& tolerance) {
  // Levels that do not slide would be seen to switch at more than a speck.
  if (mesh.successors.empty() || distance <= 0) {
    return std::min(tolerance.error, tolerance.speck);
  }
  // A piece that fills much of the view is being studied.
  return tolerance.error * (1 - 0.8F * glm::smoothstep(0.6F, 1.2F, size / distance));
}

}  // namespace

void order_draws(std::span<const Draw> draws, std::span<const View> views,
                 std::vector<OrderedDraw>& ordered, const Tolerance& tolerance) {
  const Frustum frustum(views);
  const glm::vec3 eye = (views.front().position() + views.back().position()) * 0.5F;
  ordered.clear();
  float nearest_layer = std::numeric_limits<float>::infinity();
  for (const Draw& draw : draws) {
    // The time goes on waiting for memory, so later draws' is asked for early.
    constexpr std::ptrdiff_t ahead = 6;
    if (&draws.back() - &draw >= ahead) {
      const Part& later = (&draw + ahead)->part;
      __builtin_prefetch(&later.mesh->indices);
      __builtin_prefetch(&later.mesh->coarser);
      __builtin_prefetch(later.material.get());
    }
    const Part& part = draw.part;
    if (part.mesh->indices.empty() || draw.tint.a <= 0) {
      continue;
    }
    const Box box = transformed(part.mesh->bounds, part.transform);
    if (!frustum.reaches(box)) {
      continue;
    }
    OrderedDraw entry{.draw = &draw, .stage = stage_of(draw), .level = {&part.mesh}};
    const float size = glm::length(box.size());
    // By distance and not by depth, so that turning the head changes nothing.
    const float nearest = distance_to(box, eye);
    if (tolerance.speck * nearest > 0) {
      entry.opacity = opacity_at(entry.stage, size / (tolerance.speck * nearest));
    }
    if (part.mesh->coarser) {
      const float allowed = nearest * allowed_angle(*part.mesh, size, nearest, tolerance);
      entry.level = level_within(part.mesh, allowed / greatest_scale(part.transform));
      const Mesh* next = (*entry.level.mesh)->coarser.get();
      if (next != nullptr && next->indices.empty() && entry.blends()) {
        entry.opacity *= 1 - entry.level.morph;
      }
    }
    const float distance = glm::distance(eye, box.centre());
    // By their far side, a floor and walls come after the furniture that hides them.
    entry.order = entry.blends() ? -distance : distance + size * 0.5F;
    if (entry.opacity > 0) {
      ordered.push_back(entry);
    }
    if (entry.is_layered()) {
      nearest_layer = std::min(nearest_layer, std::max(nearest, distance / 2));
    }
  }
  // They hide whatever is drawn behind them later, so only what is in front of them all may follow.
  if (std::isfinite(nearest_layer)) {
    for (OrderedDraw& entry : ordered) {
      entry.order = entry.is_layered() ? -nearest_layer : entry.order;
    }
  }
  std::ranges::sort(ordered, [](const OrderedDraw& a, const OrderedDraw& b) {
    return std::tie(a.stage, a.order, a.draw) < std::tie(b.stage, b.order, b.draw);
  });
}

}  // namespace vitrine::render
