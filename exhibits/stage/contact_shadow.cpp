#include "exhibits/stage/contact_shadow.hpp"

#include <algorithm>
#include <array>

#include "exhibits/stage/light/scatter.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int finest_shadow_side = 96;
constexpr std::size_t height_bands = 5;

using Mask = std::vector<float>;
using BandMasks = std::array<Mask, height_bands>;

// Three passes of a box filter each way, which is close to a Gaussian.
void blur(Mask& mask, int shadow_side, float radius) {
  const int reach = std::max(static_cast<int>(std::lround(radius * 0.6F)), 1);
  Mask turned(mask.size());
  for (int pass = 0; pass < 6; ++pass) {
    for (int y = 0; y < shadow_side; ++y) {
      const auto at = [&](int x) {
        return x >= 0 && x < shadow_side ? mask[y * shadow_side + x] : 0;
      };
      float sum = 0;
      for (int x = -reach; x < shadow_side; ++x) {
        sum += at(x + reach) - at(x - reach - 1);
        if (x >= 0) {
          turned[x * shadow_side + y] = sum / static_cast<float>(2 * reach + 1);
        }
      }
    }
    mask.swap(turned);
  }
}

}  // namespace

// The piece is sliced into bands of height. Each casts a silhouette straight down and another away
// from the lamp, and the higher the band, the more its silhouettes are blurred.
render::Part contact_shadow(std::span<const render::Part> piece, const glm::vec2& ground_size,
                            const glm::vec3& to_light, int most_texels) {
  const int shadow_side = std::min(finest_shadow_side, most_texels);
  const auto texels = static_cast<float>(shadow_side);
  const float texel = std::sqrt(ground_size.x * ground_size.y) / texels;
  const auto band_top = [&](std::size_t band) {
    return 2 * texels / finest_shadow_side * std::pow(2.4F, static_cast<float>(band));
  };
  std::array<float, height_bands> tops{};
  BandMasks below;
  for (std::size_t band = 0; band < height_bands; ++band) {
    tops.at(band) = band_top(band) * texel;
    below.at(band).resize(static_cast<std::size_t>(shadow_side) * shadow_side);
  }
  BandMasks cast = below;
  const auto mark = [&](Mask& mask, const glm::vec3& point) {
    const glm::vec2 place = (glm::vec2(point.x, point.z) / ground_size + 0.5F) * texels;
    if (place.x >= 0 && place.y >= 0 && place.x < texels && place.y < texels) {
      mask[static_cast<int>(place.y) * shadow_side + static_cast<int>(place.x)] = 1;
    }
  };
  const glm::vec3 slant = to_light / std::max(to_light.y, 0.3F);
  std::vector<render::Part> casters;
  std::ranges::copy_if(piece, std::back_inserter(casters),
                       [](const render::Part& part) { return part.material->transmission < 0.5F; });
  scatter_over(casters, glm::mat4(1), texel * 0.6F, [&](const glm::vec3& point) {
    const auto band = std::lower_bound(tops.begin(), tops.end() - 1, point.y) - tops.begin();
    mark(below.at(band), point);
    mark(cast.at(band), point - slant * point.y);
  });

  Mask ambient(below[0].size(), 1);
  Mask hidden(below[0].size(), 0);
  for (std::size_t band = 0; band < height_bands; ++band) {
    if (band + 1 < height_bands) {
      std::ranges::transform(below.at(band), below.at(band + 1), below.at(band + 1).begin(),
                             [](float a, float b) { return std::max(a, b); });
    }
    blur(below.at(band), shadow_side, band_top(band) * 0.5F + 1);
    blur(cast.at(band), shadow_side, band_top(band) * 0.07F);
    for (std::size_t index = 0; index < ambient.size(); ++index) {
      ambient[index] *= 1 - 0.42F * below.at(band)[index];
      hidden[index] = std::min(hidden[index] + cast.at(band)[index], 1.0F);
    }
  }
  render::Image image{shadow_side, shadow_side, render::PixelFormat::single8, {}};
  for (std::size_t index = 0; index < ambient.size(); ++index) {
    const float light = 0.5F * ambient[index] + 0.5F * (1 - hidden[index]);
    image.pixels.push_back(static_cast<std::uint8_t>(240 * (1 - light)));
  }
  const render::Material shade{.shading = render::Shading::unlit,
                               .base_color = {0, 0, 0, 1},
                               .alpha_mode = render::AlphaMode::blend,
                               .decal = true,
                               .base_color_map = {render::share(std::move(image), 3),
                                                  render::Wrap::clamp, render::Wrap::clamp}};
  const glm::mat4 lying_flat{{1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}};
  render::Mesh sheet = render::picture_mesh(ground_size);
  sheet.coarser = render::share(render::Mesh{.error = 0.03F * glm::length(ground_size)});
  return {render::share(std::move(sheet)), render::share(shade), lying_flat};
}

}  // namespace vitrine::exhibits
