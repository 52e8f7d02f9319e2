#pragma once

#include <optional>
#include <span>
#include <vector>

#include <glm/glm.hpp>

// Keeps a plot's labels in front of it and apart, for one eye.
namespace vitrine::exhibits {

/// A label as the eye sees it, in any one unit.
struct SeenLabel {
  glm::vec2 centre{0};
  glm::vec2 size{0};
  bool gives_way = false;
};

/// How far to move each so that no two overlap, or nothing for one that is left out. Those that
/// give way are placed last, and are never moved.
std::vector<std::optional<glm::vec2>> spread_labels(std::span<const SeenLabel> labels);

/// The share of the way from `point` to `eye` after which a box about the origin is left behind. It
/// stops short of an eye that is inside.
float share_to_clear(const glm::vec3& point, const glm::vec3& eye, const glm::vec3& half_size);

}  // namespace vitrine::exhibits
