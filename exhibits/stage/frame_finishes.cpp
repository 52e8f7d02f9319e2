#include "exhibits/stage/frame_finishes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/stage/noise.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// `value` is asked about the middle of each texel, from 0 to 1.
template <typename Value>
render::TextureMap painted_map(const glm::ivec2& size, const Value& value) {
  render::Image image{size.x, size.y, render::PixelFormat::linear8, {}};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::vec3 shown = value((glm::vec2(x, y) + 0.5F) / glm::vec2(size));
      const glm::vec<3, std::uint8_t> steps(glm::clamp(shown, 0.0F, 1.0F) * 255.0F + 0.5F);
      image.pixels.insert(image.pixels.end(), {steps.r, steps.g, steps.b, 255});
    }
  }
  return {render::share(std::move(image))};
}

// Growth rings that wander along the length, and the short dark streaks of open pores.
glm::vec3 grain_at(const glm::vec2& uv) {
  const float drift = layered_noise(uv * glm::vec2(3, 2), 3, 2);
  const float ring = glm::fract(uv.y * 9 + 2.2F * drift + 4);
  const float latewood =
      glm::smoothstep(0.35F, 0.85F, ring) * (1 - glm::smoothstep(0.85F, 1.0F, ring));
  const float pores = glm::smoothstep(0.25F, 0.9F, smooth_noise(uv * glm::vec2(40, 90), 40));
  const float tone = 0.9F + 0.16F * drift - 0.2F * latewood - 0.16F * pores;
  return {tone, tone * (0.82F + 0.18F * tone), tone * (0.68F + 0.32F * tone)};
}

float dome(const glm::vec2& offset) {
  return std::sqrt(std::max(1 - glm::dot(offset, offset), 0.0F));
}

// From 0 in a hollow to 1. Outwards from the picture: beads, a sanded flat, flutes, and laurel.
float carving_at(const glm::vec2& uv) {
  const float along = uv.x * carving_repeat + carving_repeat;
  const auto within = [along](float count, float shift = 0) {
    return 2 * glm::fract(along * count + shift) - 1;
  };
  if (uv.y > 0.085F && uv.y < 0.175F) {
    return dome({within(11), (uv.y - 0.13F) / 0.045F});
  }
  if (uv.y > 0.19F && uv.y < 0.3F) {
    return 0.8F + 0.12F * smooth_noise(glm::vec2(along, uv.y) * 60.0F, 240);
  }
  if (uv.y > 0.34F && uv.y < 0.57F) {
    const float past_straight = std::max(std::abs(uv.y - 0.455F) - 0.06F, 0.0F);
    return 1 - 0.6F * dome({within(7) * 1.35F, past_straight / 0.05F});
  }
  if (uv.y > 0.615F && uv.y < 0.875F) {
    float height = 0;
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
      const float length = within(3, row == 0 ? 0.5F : 0);
      const float across = (uv.y - 0.745F - row * (0.075F + 0.03F * length)) / 0.052F;
      const float rib = 0.2F * (1 - glm::smoothstep(0.0F, 0.3F, std::abs(across)));
      const float leaf = 1 - length * length - std::abs(across);
      height = std::max(height, glm::smoothstep(-0.25F, 0.45F, leaf) * (1 - rib));
    }
    return height;
  }
  return 1;
}

render::Material carved_material() {
  constexpr glm::ivec2 texels{512, 128};
  const auto normal_at = [](const glm::vec2& uv) {
    const glm::vec2 step = 0.7F / glm::vec2(512, 128);
    const auto slope = [&](const glm::vec2& by) {
      return 1.3F * (carving_at(uv + by) - carving_at(uv - by));
    };
    return 0.5F + 0.5F * glm::normalize(glm::vec3(-slope({step.x, 0}), slope({0, step.y}), 1));
  };
  // Dirt lies in the hollows, and the red ground shows where the leaf has worn.
  const auto patina_at = [](const glm::vec2& uv) {
    const float wear = layered_noise(uv * glm::vec2(12, 6), 12, 3);
    const glm::vec3 leaf =
        glm::mix(glm::vec3(1), glm::vec3(0.8F, 0.66F, 0.6F), glm::smoothstep(-0.2F, 0.6F, wear));
    return leaf * glm::mix(glm::vec3(0.26F, 0.2F, 0.16F), glm::vec3(1), carving_at(uv));
  };
  return {.base_color = render::srgb(0xE6BC78),
          .metallic = 0.72F,
          .roughness = 0.42F,
          .base_color_map = painted_map(texels, patina_at),
          .normal_map = painted_map(texels, normal_at)};
}

render::Material grained(std::uint32_t rgb, float roughness, float metallic = 0) {
  static const render::TextureMap grain = painted_map({256, 128}, grain_at);
  return {.base_color = render::srgb(rgb),
          .metallic = metallic,
          .roughness = roughness,
          .base_color_map = grain};
}

render::Material material_for(FrameFinish finish) {
  using enum FrameFinish;
  switch (finish) {
    case black:
      return grained(0x262627, 0.5F);
    case white:
      return {.base_color = render::srgb(0xFBFAF7), .roughness = 0.6F};
    case oak:
      return grained(0xCFB48E, 0.62F);
    case walnut:
      return grained(0x5E4434, 0.4F);
    case gold_leaf:
      return grained(0xE8C282, 0.45F, 0.65F);
    case carved_gilt:
      return carved_material();
    case canvas:
      break;
  }
  return grained(0xDDD6C8, 0.9F);
}

template <FrameFinish Finish>
std::shared_ptr<const render::Material> made_once() {
  static const auto material = render::share(material_for(Finish));
  return material;
}

}  // namespace

std::shared_ptr<const render::Material> frame_material(FrameFinish finish) {
  using enum FrameFinish;
  constexpr std::array makers{made_once<black>,  made_once<white>,     made_once<oak>,
                              made_once<walnut>, made_once<gold_leaf>, made_once<carved_gilt>,
                              made_once<canvas>};
  return makers.at(static_cast<std::size_t>(finish))();
}

}  // namespace vitrine::exhibits
