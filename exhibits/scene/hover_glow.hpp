#pragma once

#include <vector>

#include "exhibits/scene/node.hpp"
#include "pointers/pointer_event.hpp"

namespace vitrine::exhibits {

/// How brightly each target answers the pointers on it. Glows ease in and out.
class HoverGlow {
 public:
  void notice(const pointers::PointerEvent& event);
  void advance(double seconds);
  /// From 0 to 1.
  float of(NodeId target) const;

 private:
  struct Glow {
    NodeId target;
    int hovers = 0;
    int presses = 0;
    float level = 0;
  };
  std::vector<Glow> glows_;
};

}  // namespace vitrine::exhibits
