#pragma once

#include <vector>

#include "exhibits/scene/house_style.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

struct PictureFrame {
  std::vector<render::Part> parts;  // about the origin, facing +Z, with the wall at z = 0
  glm::vec3 outer_size{0};
  float picture_z = 0;  // where the picture's plane belongs
};

PictureFrame frame_for(const glm::vec2& picture_size, const FrameStyle& style = {});

}  // namespace vitrine::exhibits
