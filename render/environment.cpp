#include "render/environment.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::render {
namespace {

constexpr int reflection_levels = 5;
constexpr int sharpest_side = 128;

struct LightSample {
  glm::vec3 direction;
  float solid_angle;  // up to a constant factor
  glm::vec3 light;
};

// The point of the octahedron |x| + |y| + |z| = 1 that a place in the map stands for.
glm::vec3 on_octahedron(const glm::vec2& place) {
  const glm::vec2 signed_place = place * 2.0F - 1.0F;
  const float y = 1 - std::abs(signed_place.x) - std::abs(signed_place.y);
  const float fold = std::max(-y, 0.0F);
  return {signed_place.x - std::copysign(fold, signed_place.x), y,
          signed_place.y - std::copysign(fold, signed_place.y)};
}

using Radiance = std::function<glm::vec3(const glm::vec3&)>;

std::vector<LightSample> sample_all_round(const Radiance& radiance, int side) {
  std::vector<LightSample> samples;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::vec3 point = on_octahedron((glm::vec2(x, y) + 0.5F) / static_cast<float>(side));
      const float length = glm::length(point);
      samples.push_back({point / length, 1 / (length * length * length), radiance(point / length)});
    }
  }
  return samples;
}

glm::vec3 blurred_by_ggx(const std::vector<LightSample>& samples, const glm::vec3& direction,
                         float roughness) {
  const float alpha2 = std::pow(roughness, 4.0F);
  const float horizon = std::max(0.0F, 1 - 80 * alpha2);  // beyond it the lobe is negligible
  glm::vec3 sum{0};
  float weights = 0;
  for (const LightSample& sample : samples) {
    const float cosine = glm::dot(sample.direction, direction);
    if (cosine > horizon) {
      const float spread = (1 + cosine) * 0.5F * (alpha2 - 1) + 1;
      const float weight = cosine * sample.solid_angle / (spread * spread);
      sum += sample.light * weight;
      weights += weight;
    }
  }
  return sum / weights;
}

// The outermost texels lie on the map's seams, so that filtering never has to cross one.
Image reflection_level(const Radiance& radiance, int level) {
  const int side = sharpest_side >> level;
  const float roughness = static_cast<float>(level) / (reflection_levels - 1);
  const std::vector<LightSample> samples = sample_all_round(radiance, level == 1 ? 56 : 40);
  Image image{side, side, PixelFormat::linear8, std::vector<std::uint8_t>(4UL * side * side)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::vec3 direction =
          glm::normalize(on_octahedron(glm::vec2(x, y) / static_cast<float>(side - 1)));
      encode_light(image, x, y,
                   level == 0 ? radiance(direction) : blurred_by_ggx(samples, direction, roughness),
                   brightest_reflection);
    }
  }
  return image;
}

// Spherical harmonics up to the second band, convolved with the cosine lobe.
std::array<glm::vec3, 9> diffuse_coefficients(const std::vector<LightSample>& samples) {
  constexpr std::array<float, 9> scales{1, 2, 2, 2, 3.75F, 3.75F, 3.75F, 5.F / 16, 15.F / 16};
  std::array<glm::vec3, 9> sums{};
  float sphere = 0;
  for (const auto& [d, solid_angle, light] : samples) {
    const std::array<float, 9> basis{1,
                                     d.x,
                                     d.y,
                                     d.z,
                                     d.x * d.y,
                                     d.y * d.z,
                                     d.z * d.x,
                                     3 * d.y * d.y - 1,
                                     d.x * d.x - d.z * d.z};
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i] += light * (basis[i] * scales[i] * solid_angle);
    }
    sphere += solid_angle;
  }
  for (glm::vec3& sum : sums) {
    sum /= sphere;
  }
  return sums;
}

}  // namespace

AmbientLight prepare_ambient_light(const Radiance& radiance) {
  Texture reflections;
  for (int level = 0; level < reflection_levels; ++level) {
    reflections.levels.push_back(reflection_level(radiance, level));
  }
  return {diffuse_coefficients(sample_all_round(radiance, 48)),
          std::make_shared<const Texture>(std::move(reflections))};
}

void encode_light(Image& image, int x, int y, const glm::vec3& light, float brightest) {
  const glm::vec3 steps = glm::sqrt(glm::clamp(light / brightest, 0.0F, 1.0F)) * 255.0F + 0.5F;
  std::uint8_t* pixel = &image.pixels[4 * (static_cast<std::size_t>(y) * image.width + x)];
  for (int channel = 0; channel < 3; ++channel) {
    pixel[channel] = static_cast<std::uint8_t>(steps[channel]);
  }
  pixel[3] = 255;
}

}  // namespace vitrine::render
