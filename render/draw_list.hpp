#pragma once

#include <memory>
#include <vector>

#include "render/color.hpp"
#include "render/material.hpp"
#include "render/mesh.hpp"
#include "render/view.hpp"

namespace vitrine::render {

struct Environment;

/// A mesh in a material, placed within whatever holds it.
struct Part {
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Material> material;
  glm::mat4 transform{1};  // may mirror
};

struct Draw {
  Part part;            // its transform leads to the world
  glm::vec4 tint{1};    // multiplies the colour; an alpha under 1 blends any material
  float highlight = 0;  // 0 to 1: a glow in the accent colour, for hover and press
  glm::vec3 to_key_light{0.36F, 0.8F, 0.48F};  // of unit length, in the world
};

/// All that one frame shows. The renderer culls and sorts `world` itself.
struct DrawList {
  std::shared_ptr<const Environment> environment;
  std::vector<Draw> world;
  /// Unlit or text parts, blended over the world in order and left out of a headset. Their units
  /// are pixels: the origin is the top left corner and +Y is up, so the screen lies at negative y.
  std::vector<Draw> overlay;
  float vignette = 0;  // 0 to 1: darkens the edge of each eye's view
  float fade = 0;      // 0 to 1: towards black
  /// If given before the list is filled, what neither eye can see may be left out of it.
  std::vector<View> seen_from;
  /// Likewise, so may what matters only when seen larger than this many radians.
  float speck = 0;
  std::uint32_t accent = accent_rgb;  // as 0xRRGGBB; see `accent_rgb`
};

}  // namespace vitrine::render
