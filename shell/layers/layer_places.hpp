#pragma once

#include <cstdint>
#include <optional>

#include "render/view.hpp"

// Where the layers stand, so that they keep to the edges of the view and clear of each other.
namespace vitrine::shell {

/// In a headset they are rows below the line of sight, given in degrees. A row's foot stands there.
inline constexpr float notice_row = -10;
inline constexpr float popup_row = -24;
inline constexpr float strip_row = -39;
inline constexpr double dock_row = -45;  // its middle

/// The square in a screen's top right corner that opens the menu, in points.
inline constexpr float corner_button_side = 64;

struct BarSizes {
  std::optional<glm::vec2> strip;  // in text sizes
  std::optional<glm::vec2> popup;
  bool fills_width = false;
};

struct BarPlaces {
  glm::mat4 strip{1};
  glm::mat4 popup{1};
};

/// With its margin, in heights of the view.
inline glm::vec2 strip_extent(glm::vec2 size, float share) {
  return (size + 0.5F) * share;
}
/// On a screen the strip lies along the foot, or in its right corner, and the popup fits above it.
/// A text size is `share` of the view's height.
BarPlaces place_bar(const render::View& view, float aspect, float share, const BarSizes& sizes);

/// At the top of a screen, for a card of `size` that is to be read from one metre.
glm::mat4 place_sign(const render::View& view, glm::vec2 size);

/// The serials of boards, which keep their targets apart. The menu counts its own up from 1.
inline constexpr std::uint32_t strip_serial = 1U << 30U;
inline constexpr std::uint32_t popup_serial = strip_serial + 1;
inline constexpr std::uint32_t corner_button_serial = strip_serial + 2;

}  // namespace vitrine::shell
