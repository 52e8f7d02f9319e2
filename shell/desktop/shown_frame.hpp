#pragma once

#include "render/draw_list.hpp"
#include "render/view.hpp"

namespace vitrine::shell {

/// All that decides a window's picture. While it stays the same, nothing needs drawing.
struct ShownFrame {
  render::DrawList list;
  render::View view;
  glm::ivec2 size{0};
  int quality = 0;
  double allowed_error = 0;
};

bool looks_the_same(const ShownFrame& a, const ShownFrame& b);

}  // namespace vitrine::shell
