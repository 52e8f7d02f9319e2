#pragma once

#include <vector>

#include "exhibits/surface/overlays/overlays.hpp"

namespace vitrine::exhibits {

struct OverlayLayer {
  bool (*shown)(const OverlayContext& input);
  void (*draw)(const OverlayContext& input, const Pen& pen);
  std::vector<const char*> dials;  // what it depends on besides the surface and the point
  bool follows_point = false;
};

/// Those that follow the point come last, because the others say where it may lie.
const std::vector<OverlayLayer>& overlay_layers();

}  // namespace vitrine::exhibits
