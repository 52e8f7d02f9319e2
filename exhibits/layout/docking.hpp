#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <glm/glm.hpp>

// Shares a screen between a figure and its panels, in pixels from the top left corner.
namespace vitrine::exhibits {

struct ScreenArea {
  glm::vec2 corner{0};
  glm::vec2 size{0};

  glm::vec2 centre() const { return corner + size / 2.0F; }
};

inline constexpr float dock_gap = 10;
inline constexpr float pager_height = 40;

/// The size of a screen in the pixels that panels are laid out in: 720 lines, or more if that would
/// leave it narrower than a phone.
glm::vec2 docking_pixels(float aspect, float text_scale);

struct DockBrief {
  glm::vec2 screen{1280, 720};
  float foot = 0;  // the height of what lies along the bottom
  float panel_width = 0;
  std::array<float, 2> panel_heights{};  // 0 for none
  std::size_t page = 1;                  // the panel to show, if there is room for one only
};

struct Docking {
  ScreenArea figure;
  std::array<std::optional<ScreenArea>, 2> panels;  // each keeps its shape
  std::optional<ScreenArea> pager;                  // for tabs that choose between them
};

/// Panels go to the side of a wide screen, and below on an upright one. Rather than shrink them
/// much, or squeeze the figure, it shows one at a time.
Docking dock_panels(const DockBrief& brief);

}  // namespace vitrine::exhibits
