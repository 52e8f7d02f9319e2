#include "exhibits/scene/hover_glow.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {

void HoverGlow::notice(const pointers::PointerEvent& event) {
  if (event.target() == pointers::no_target) {
    return;
  }
  const NodeId target = NodeId::unpacked(event.target());
  auto glow = std::ranges::find(glows_, target, &Glow::target);
  if (glow == glows_.end()) {
    glow = glows_.insert(glows_.end(), {target});
  }
  using enum pointers::PointerAction;
  if (event.action == hover_enter) {
    ++glow->hovers;
  } else if (event.action == hover_leave) {
    glow->hovers = std::max(glow->hovers - 1, 0);
  } else if (event.action == press) {
    ++glow->presses;
  } else if (event.action == release || event.action == cancel) {
    glow->presses = std::max(glow->presses - 1, 0);
  }
}

void HoverGlow::advance(double seconds) {
  constexpr double time_constant = 0.06;
  constexpr float hover_level = 0.6F;
  const auto share = static_cast<float>(1 - std::exp(-seconds / time_constant));
  for (Glow& glow : glows_) {
    const float idle_goal = glow.hovers > 0 ? hover_level : 0;
    glow.level += ((glow.presses > 0 ? 1 : idle_goal) - glow.level) * share;
  }
  std::erase_if(glows_, [](const Glow& glow) {
    return glow.hovers == 0 && glow.presses == 0 && glow.level < 0.004F;
  });
}

float HoverGlow::of(NodeId target) const {
  const auto glow = std::ranges::find(glows_, target, &Glow::target);
  return glow == glows_.end() ? 0 : glow->level;
}

}  // namespace vitrine::exhibits
