#include "shell/desktop/shown_frame.hpp"

#include <algorithm>
#include <tuple>

namespace vitrine::shell {
namespace {

// Meshes and materials never change, so their addresses stand for them.
auto traits_of(const render::Draw& draw) {
  return std::tie(draw.part.mesh, draw.part.material, draw.part.transform, draw.tint,
                  draw.highlight, draw.to_key_light);
}

auto traits_of(const ShownFrame& frame) {
  return std::tie(frame.size, frame.quality, frame.allowed_error, frame.list.environment,
                  frame.list.vignette, frame.list.fade, frame.view);
}

}  // namespace

bool looks_the_same(const ShownFrame& a, const ShownFrame& b) {
  const auto same = [](const auto& x, const auto& y) { return traits_of(x) == traits_of(y); };
  return same(a, b) && std::ranges::equal(a.list.world, b.list.world, same) &&
         std::ranges::equal(a.list.overlay, b.list.overlay, same);
}

}  // namespace vitrine::shell
