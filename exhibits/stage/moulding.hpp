#pragma once

#include <span>

#include "exhibits/stage/frame_finishes.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// A point of a moulding's section, in the moulding's widths.
struct ProfilePoint {
  float out = 0;    // from the edge of the opening
  float up = 0;     // off the wall
  float shade = 1;  // less in a hollow, which little light reaches
  bool smooth = false;
};

/// Four mitred lengths round an opening. The profile runs from the inside out.
render::Part mitred_moulding(std::span<const ProfilePoint> profile, const glm::vec2& opening,
                             float width, FrameFinish finish);

}  // namespace vitrine::exhibits
