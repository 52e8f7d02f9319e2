#pragma once

#include <vector>

#include "exhibits/text/typesetter.hpp"
#include "render/color.hpp"

namespace vitrine::shell {

/// The window as the overlay sees it: pixels from the top left, +Y down.
struct Screen {
  glm::vec2 size{0};
  float scale = 1;  // pixels to a point

  bool operator==(const Screen&) const = default;
};

/// Points grow with the display's density and with a large window, and shrink for a very small one.
Screen screen_of(glm::ivec2 pixels, float pixels_per_unit);

namespace overlay_colors {
inline const glm::vec4 ground = render::srgb(0x14161B, 0.995F);
inline const glm::vec4 ink = render::srgb(0xF2EFE9);
inline const glm::vec4 quiet_ink = render::srgb(0xAEB2BA);
inline const glm::vec4 accent = render::srgb(render::accent_rgb);
inline const glm::vec4 alarm = render::srgb(0xFF9C8F);
}  // namespace overlay_colors

/// Flat shapes and text in a Screen's pixels, drawn in the order that they were added.
class Canvas {
 public:
  void add_shape(render::Mesh mesh, glm::vec2 centre, const glm::vec4& color);
  void add_panel(glm::vec2 corner, glm::vec2 size, const glm::vec4& color, float radius = 0);
  void add_text(const exhibits::TextBlock& text, glm::vec2 at);

  void draw(render::DrawList& list, float opacity = 1, glm::vec2 shift = {0, 0}) const;

 private:
  std::vector<render::Part> parts_;
};

}  // namespace vitrine::shell
