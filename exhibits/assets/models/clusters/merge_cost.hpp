#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <glm/glm.hpp>

// Where two neighbouring vertices should meet, and what that does to the picture.
namespace vitrine::exhibits {

/// A weighted sum of squared distances from planes, by the step from its vertex. About the origin,
/// floats would not hold it.
struct Quadric {
  glm::vec3 squares{0};   // xx, yy, zz
  glm::vec3 products{0};  // xy, yz, zx
  glm::vec3 slope{0};     // half the gradient at the vertex
  float value = 0;

  /// Of a plane through the vertex, with a normal of unit length.
  static Quadric of_plane(const glm::vec3& normal, float weight) {
    return {normal * normal * weight, normal * glm::vec3(normal.y, normal.z, normal.x) * weight};
  }

  glm::vec3 times(const glm::vec3& step) const {
    return squares * step + products * glm::vec3(step.y, step.z, step.x) +
           glm::vec3(products.z * step.z, products.x * step.x, products.y * step.y);
  }
  void move(const glm::vec3& step) {
    const glm::vec3 rise = times(step);
    value += glm::dot(step, rise + 2.0F * slope);
    slope += rise;
  }
  void operator+=(const Quadric& other) {
    squares += other.squares;
    products += other.products;
    slope += other.slope;
    value += other.value;
  }
};

/// What a merge takes into account of a vertex.
struct MergeEnd {
  static constexpr std::uint32_t locked = 0xFFFFFFFF;

  glm::vec3 position{0};  // in a page of about unit size
  float area = 0;
  Quadric quadric;
  glm::vec3 shade{0};        // its normal, scaled by how much that shows
  glm::vec3 color{0};        // about as it is perceived
  std::uint64_t charts = 0;  // a bit for each material or stretch of texture that meets here
  std::uint32_t hold = 0;    // of two ends, the one with more stays where it is
};

struct MergeCost {
  float along = 0;  // from the end that is kept
  float squared_shape_error = 0;
  float total = 0;
};

/// How strongly a merged vertex is drawn to the middle of its area, where the shape does not mind.
inline constexpr float pull_to_middle = 0.02F;

inline MergeCost cost_of_merging(const MergeEnd& kept, const MergeEnd& gone) {
  constexpr float tiny = 1e-30F;
  const glm::vec3 edge = gone.position - kept.position;
  const float squared_length = glm::dot(edge, edge);
  const float area = kept.area + gone.area + tiny;
  const glm::vec2 bends(glm::dot(edge, kept.quadric.times(edge)),
                        glm::dot(edge, gone.quadric.times(edge)));
  const glm::vec2 slopes(glm::dot(edge, kept.quadric.slope), glm::dot(edge, gone.quadric.slope));
  MergeCost cost;
  if (kept.hold == gone.hold) {
    const float pull = pull_to_middle * squared_length;
    cost.along = std::clamp((bends.y - slopes.x - slopes.y + pull * gone.area) /
                                (bends.x + bends.y + pull * area + tiny),
                            0.0F, 1.0F);
  }
  const glm::vec2 steps(cost.along, cost.along - 1);
  const float sum =
      glm::dot(steps, bends * steps + 2.0F * slopes) + kept.quadric.value + gone.quadric.value;
  cost.squared_shape_error = std::max(sum / area, 0.0F);

  // Some of a smear always counts, since it shifts a texture, and much of it where a seam is
  // dragged along. The weights are those that gave the best SSIM on a scanned site.
  constexpr float plain_contrast = 0.05F;
  constexpr float smear_weight = 1.0F / 72;
  const glm::vec3 turn = gone.shade - kept.shade;
  const glm::vec3 tinge = gone.color - kept.color;
  const float contrast = std::sqrt(glm::dot(turn, turn) + glm::dot(tinge, tinge));
  const float drag = (gone.charts & ~kept.charts) != 0 ? 8 : 0;
  const float smear = squared_length * (std::clamp(contrast / plain_contrast, 0.06F, 3.0F) + drag);
  cost.total = (cost.squared_shape_error + smear_weight * smear) * area;
  return cost;
}

}  // namespace vitrine::exhibits
