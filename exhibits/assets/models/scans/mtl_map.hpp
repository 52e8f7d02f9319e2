#pragma once

#include <string>
#include <string_view>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// One of a material's pictures, with its options.
struct MtlMap {
  std::string file;
  glm::vec2 scale{1};
  glm::vec2 offset{0};
  bool clamp = false;
  float bump_strength = 1;
  char channel = 0;           // 'r', 'g', 'b', 'm' for alpha or 'l' for brightness; 0 if not given
  std::string unused_option;  // one that would change its look, and is not followed
};

/// Reads what follows a keyword such as "map_Kd". Options may stand before or after the name.
MtlMap read_mtl_map(std::string_view words);

}  // namespace vitrine::exhibits
