#pragma once

#include <span>
#include <vector>

#include "render/draw_list.hpp"
#include "render/view.hpp"

namespace vitrine::render {

/// The stages of a frame's world, in the order in which they are drawn.
enum class DrawStage {
  opaque,  // front to back, so that hidden pixels are never shaded
  baked,   // the large surfaces behind them
  decal,
  blended,  // back to front
  text,     // last, so that it is never covered by the translucent card that it lies on
};

struct OrderedDraw {
  const Draw* draw = nullptr;
  DrawStage stage = DrawStage::opaque;
  float order = 0;  // within the stage

  bool blends() const { return stage > DrawStage::baked; }
};

/// Fills `ordered` with the draws that any of the views can see. The order is the same for all.
void order_draws(std::span<const Draw> draws, std::span<const View> views,
                 std::vector<OrderedDraw>& ordered);

}  // namespace vitrine::render
