#pragma once

#include <cmath>
#include <cstdint>

#include <glm/glm.hpp>

namespace vitrine::render {

inline float linear_from_srgb(float value) {
  return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

inline float srgb_from_linear(float value) {
  return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
}

/// The linear colour that is displayed as 0xRRGGBB.
inline glm::vec4 srgb(std::uint32_t rgb, float alpha = 1) {
  const auto channel = [rgb](int shift) {
    return linear_from_srgb(static_cast<float>((rgb >> shift) & 0xFFU) / 255);
  };
  return {channel(16), channel(8), channel(0), alpha};
}

/// The one accent colour: of hover, rays, reticle and whatever can be handled. It stands out from
/// dark panels, and its second form from pale ones. Both are key colours: the renderer shows a
/// material or text of exactly this colour in the matching form of DrawList::accent.
inline constexpr std::uint32_t accent_rgb = 0xFFB547;
inline constexpr std::uint32_t accent_on_light_rgb = 0x8A4B08;

}  // namespace vitrine::render
