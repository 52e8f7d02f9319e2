#include "exhibits/surface/view/label_layout.hpp"

#include <algorithm>
#include <array>

namespace vitrine::exhibits {
namespace {

constexpr int furthest_ring = 4;

/// In label sizes. Under its point comes first, which is as near to it as over it was.
constexpr auto ways_out = std::to_array<glm::vec2>({{0, -1.7F},
                                                    {1.05F, -0.8F},
                                                    {-1.05F, -0.8F},
                                                    {0, 1.1F},
                                                    {1.05F, 0.3F},
                                                    {-1.05F, 0.3F},
                                                    {1.05F, -1.9F},
                                                    {-1.05F, -1.9F}});

bool is_free(const glm::vec2& centre, const glm::vec2& size, std::span<const SeenLabel> placed) {
  return std::ranges::none_of(placed, [&](const SeenLabel& other) {
    return glm::all(glm::lessThan(glm::abs(centre - other.centre), 0.52F * (size + other.size)));
  });
}

std::optional<glm::vec2> free_shift(const SeenLabel& label, std::span<const SeenLabel> placed) {
  if (is_free(label.centre, label.size, placed)) {
    return glm::vec2(0);
  }
  for (int ring = 1; ring <= furthest_ring && !label.gives_way; ++ring) {
    for (const glm::vec2& way : ways_out) {
      const glm::vec2 shift = static_cast<float>(ring) * way * label.size;
      if (is_free(label.centre + shift, label.size, placed)) {
        return shift;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::optional<glm::vec2>> spread_labels(std::span<const SeenLabel> labels) {
  std::vector<std::optional<glm::vec2>> shifts(labels.size());
  std::vector<SeenLabel> placed;
  for (const bool gives_way : {false, true}) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (labels[i].gives_way != gives_way) {
        continue;
      }
      if (const std::optional<glm::vec2> shift = free_shift(labels[i], placed)) {
        shifts[i] = shift;
        placed.push_back({labels[i].centre + *shift, labels[i].size});
      }
    }
  }
  return shifts;
}

float share_to_clear(const glm::vec3& point, const glm::vec3& eye, const glm::vec3& half_size) {
  float entry = 0;
  float exit = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float step = std::abs(eye[axis] - point[axis]) > 1e-9F ? eye[axis] - point[axis] : 1e-9F;
    const float one = (-half_size[axis] - point[axis]) / step;
    const float other = (half_size[axis] - point[axis]) / step;
    entry = std::max(entry, std::min(one, other));
    exit = std::min(exit, std::max(one, other));
  }
  constexpr float nearest_to_eye = 0.8F;
  return entry <= exit ? std::min(exit, nearest_to_eye) : 0;
}

}  // namespace vitrine::exhibits
