#include "exhibits/text/glyph_field.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace vitrine::exhibits {
namespace {

constexpr float half_covered = 127.5F;

float coverage_at(const render::Image& coverage, int x, int y) {
  const bool within = x >= 0 && y >= 0 && x < coverage.width && y < coverage.height;
  return within ? static_cast<float>(coverage.pixels[y * coverage.width + x]) : 0.0F;
}

/// The squared distance from each texel to the nearest piece of outline so far.
struct NearestOutline {
  glm::ivec2 size;
  std::vector<float> squared;

  void include(const glm::vec2& from, const glm::vec2& to) {
    const glm::vec2 along = to - from;
    const float inverse_length = 1 / std::max(glm::dot(along, along), 1e-12F);
    const glm::ivec2 centre(glm::round((from + to) * 0.5F));
    const glm::ivec2 low = glm::max(centre - field_spread, 0);
    const glm::ivec2 high = glm::min(centre + field_spread, size - 1);
    for (int y = low.y; y <= high.y; ++y) {
      const float dy = static_cast<float>(y) - from.y;
      float* row = &squared[static_cast<std::size_t>(y) * size.x];
      for (int x = low.x; x <= high.x; ++x) {
        const float dx = static_cast<float>(x) - from.x;
        const float t = std::clamp((dx * along.x + dy * along.y) * inverse_length, 0.0F, 1.0F);
        const float ex = dx - t * along.x;
        const float ey = dy - t * along.y;
        row[x] = std::min(row[x], ex * ex + ey * ey);
      }
    }
  }
};

/// Marching squares over the four pixels from `corner` on.
void trace_cell(const render::Image& coverage, const glm::ivec2& corner, NearestOutline& nearest) {
  constexpr std::array<glm::ivec2, 4> offsets{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  std::array<float, 4> values{};
  for (std::size_t i = 0; i < 4; ++i) {
    values[i] =
        coverage_at(coverage, corner.x + offsets[i].x, corner.y + offsets[i].y) - half_covered;
  }
  std::array<glm::vec2, 4> crossings;
  std::size_t count = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const std::size_t next = (i + 1) % 4;
    if ((values[i] > 0) != (values[next] > 0)) {
      const glm::vec2 pixel =
          glm::vec2(corner) + glm::mix(glm::vec2(offsets[i]), glm::vec2(offsets[next]),
                                       values[i] / (values[i] - values[next]));
      crossings[count++] =
          (pixel + 0.5F) / float{raster_pixels_per_texel} + (float{field_spread} - 0.5F);
    }
  }
  for (std::size_t i = 0; i < count; i += 2) {
    nearest.include(crossings[i], crossings[i + 1]);
  }
}

}  // namespace

render::Image distance_field(const render::Image& coverage) {
  const glm::ivec2 size =
      (glm::ivec2(coverage.width, coverage.height) + raster_pixels_per_texel - 1) /
          raster_pixels_per_texel +
      2 * field_spread;
  const auto texels = static_cast<std::size_t>(size.x) * size.y;
  NearestOutline nearest{size, std::vector<float>(texels, field_spread * field_spread)};
  for (int y = -1; y < coverage.height; ++y) {
    const auto column = [&](int x) {
      return static_cast<int>(coverage_at(coverage, x, y) > half_covered) +
             static_cast<int>(coverage_at(coverage, x, y + 1) > half_covered);
    };
    int left = 0;
    for (int x = -1; x < coverage.width; ++x) {
      const int right = column(x + 1);
      if ((left + right) % 4 != 0) {
        trace_cell(coverage, {x, y}, nearest);
      }
      left = right;
    }
  }

  render::Image field{size.x, size.y, render::PixelFormat::single8,
                      std::vector<std::uint8_t>(texels)};
  const auto pixel_of = [](int texel) {
    return (texel - field_spread) * raster_pixels_per_texel + raster_pixels_per_texel / 2;
  };
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::size_t at = static_cast<std::size_t>(y) * size.x + x;
      const float side = coverage_at(coverage, pixel_of(x), pixel_of(y)) > half_covered ? 1 : -1;
      const float distance = side * std::sqrt(nearest.squared[at]) / field_spread;
      field.pixels[at] = static_cast<std::uint8_t>(128 + 127.5F * distance);
    }
  }
  return field;
}

}  // namespace vitrine::exhibits
