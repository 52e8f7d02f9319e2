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

/// On a screen, in near planes from the eye: behind the bar.
inline constexpr float reader_depth = 1.7F;

/// For a thing that keeps its place on a screen, `depth` near planes from the eye. `centre` is in
/// heights of the view from its middle, and `share` of that height is its unit of length.
glm::mat4 pinned_to_view(const render::View& view, float depth, glm::vec2 centre, float share);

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
inline constexpr std::uint32_t magnifier_serial = strip_serial + 3;
inline constexpr std::uint32_t reader_serial = strip_serial + 8;
inline constexpr std::uint32_t reader_tab_serial = strip_serial + 9;
inline constexpr std::uint32_t answer_serial = strip_serial + 16;
inline constexpr std::uint32_t editor_serial = strip_serial + 32;  // and the next seven

}  // namespace vitrine::shell
