#pragma once

#include <span>
#include <vector>

#include "render/detail.hpp"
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
  Level level;
  float opacity = 1;  // of a mark that is fading with distance

  bool blends() const { return stage > DrawStage::baked; }
  /// All of these come together, in the order of the list. See Material::layered.
  bool is_layered() const { return stage == DrawStage::blended && draw->part.material->layered; }
};

/// In radians. The default asks for everything, in full detail.
struct Tolerance {
  float error = 0;  // that a level of detail may have
  float speck = 0;  // lettering and stains of a few times this size fade away
};

/// Fills `ordered` with the draws that any of the views can see. The order is the same for all,
/// and so is the detail.
void order_draws(std::span<const Draw> draws, std::span<const View> views,
                 std::vector<OrderedDraw>& ordered, const Tolerance& tolerance = {});

}  // namespace vitrine::render
