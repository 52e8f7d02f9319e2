#pragma once

#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// The cells of a grid from `min` up to, but without, `max`.
struct CellRange {
  glm::ivec2 min{0};
  glm::ivec2 max{0};

  glm::ivec2 size() const { return glm::max(max - min, 0); }
  std::size_t count() const { return static_cast<std::size_t>(size().x) * size().y; }
  bool holds(const glm::ivec2& cell) const {
    return cell.x >= min.x && cell.y >= min.y && cell.x < max.x && cell.y < max.y;
  }
  /// Row by row.
  std::size_t index_of(const glm::ivec2& cell) const {
    return static_cast<std::size_t>(cell.y - min.y) * (max.x - min.x) + (cell.x - min.x);
  }
  CellRange grown(int margin) const { return {min - margin, max + margin}; }
  CellRange within(const CellRange& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (int y = min.y; y < max.y; ++y) {
      for (int x = min.x; x < max.x; ++x) {
        visit(glm::ivec2(x, y));
      }
    }
  }
};

/// An upright rectangle on the floor, in (x, z).
struct FloorRectangle {
  glm::vec2 min{0};
  glm::vec2 max{0};

  glm::vec2 centre() const { return (min + max) * 0.5F; }
  glm::vec2 size() const { return max - min; }
  bool empty() const { return size().x < 1e-3F || size().y < 1e-3F; }
  FloorRectangle grown(float margin) const { return {min - margin, max + margin}; }
  FloorRectangle within(const FloorRectangle& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
  FloorRectangle joined(const FloorRectangle& other) const {
    return {glm::min(min, other.min), glm::max(max, other.max)};
  }
  float distance_to(const glm::vec2& point) const {
    return glm::distance(point, glm::clamp(point, min, max));
  }
  bool operator==(const FloorRectangle&) const = default;
};

/// One cell along x for axis 0, and along z for axis 1.
inline glm::ivec2 step_along(int axis) {
  return {1 - axis, axis};
}

/// Few rectangles that together are the cells of `range` for which `filled` holds.
template <typename Filled>
std::vector<CellRange> merged_cells(const CellRange& range, const Filled& filled) {
  std::vector<CellRange> merged;
  std::vector<std::size_t> latest_from(range.size().x, 0);  // by column, counted from 1
  for (int y = range.min.y; y < range.max.y; ++y) {
    for (int x = range.min.x; x < range.max.x; ++x) {
      const int first = x;
      while (x < range.max.x && filled(glm::ivec2(x, y))) {
        ++x;
      }
      if (x == first) {
        continue;
      }
      std::size_t& above = latest_from[first - range.min.x];
      if (above > 0 && merged[above - 1].max == glm::ivec2(x, y)) {
        ++merged[above - 1].max.y;
      } else {
        merged.push_back({{first, y}, {x, y + 1}});
        above = merged.size();
      }
    }
  }
  return merged;
}

}  // namespace vitrine::exhibits
