#pragma once

#include <array>

#include "render/color.hpp"
#include "render/material.hpp"

namespace vitrine::exhibits {

/// A piece with its colour switched off.
inline constexpr float clay_albedo = 0.58F;
inline constexpr float clay_roughness = 0.75F;

enum class Ink { dark, accent, pale };

inline render::Material material_of(Ink ink, bool foremost = false) {
  constexpr std::array<std::uint32_t, 3> colors{0x26241F, render::accent_rgb, 0xFFFBF0};
  return {.shading = render::Shading::unlit,
          .base_color = render::srgb(colors.at(static_cast<std::size_t>(ink))),
          .double_sided = true,
          .foremost = foremost};
}

}  // namespace vitrine::exhibits
