#include "exhibits/assets/models/scans/polygon_triangles.hpp"

#include <algorithm>
#include <numeric>

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_concave_corners = 2'000;

/// A polygon, seen from the side on which it runs anticlockwise.
class PolygonView {
 public:
  explicit PolygonView(std::span<const glm::vec3> corners) : corners_(corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
      normal_ += cross(0, i - 1, i);
    }
  }

  /// Positive to the left.
  double turn(std::size_t a, std::size_t b, std::size_t c) const {
    return glm::dot(cross(a, b, c), normal_);
  }

  bool is_concave() const {
    const std::size_t count = corners_.size();
    for (std::size_t i = 0; i < count; ++i) {
      if (turn(i, (i + 1) % count, (i + 2) % count) < 0) {
        return true;
      }
    }
    return false;
  }

  /// A corner in the same place as one of the triangle's, as at a cut to a hole, is not inside.
  bool is_inside(std::size_t corner, std::size_t a, std::size_t b, std::size_t c) const {
    const glm::vec3& point = corners_[corner];
    return point != corners_[a] && point != corners_[b] && point != corners_[c] &&
           turn(c, a, corner) >= 0 && turn(a, b, corner) >= 0 && turn(b, c, corner) >= 0;
  }

 private:
  glm::dvec3 cross(std::size_t a, std::size_t b, std::size_t c) const {
    const glm::dvec3 start(corners_[a]);
    return glm::cross(glm::dvec3(corners_[b]) - start, glm::dvec3(corners_[c]) - start);
  }

  std::span<const glm::vec3> corners_;
  glm::dvec3 normal_{0};
};

/// Cuts triangles off the ring until three corners are left, or until it proves to cross itself.
void clip_ears(const PolygonView& polygon, std::vector<std::uint32_t>& ring,
               std::vector<std::uint32_t>& triangles) {
  for (std::size_t at = 0, misses = 0; ring.size() > 3 && misses < ring.size(); ++at) {
    at %= ring.size();
    const std::uint32_t a = ring[(at + ring.size() - 1) % ring.size()];
    const std::uint32_t b = ring[at];
    const std::uint32_t c = ring[(at + 1) % ring.size()];
    const double turn = polygon.turn(a, b, c);
    const auto inside = [&](std::uint32_t corner) { return polygon.is_inside(corner, a, b, c); };
    if (turn < 0 || (turn > 0 && std::ranges::any_of(ring, inside))) {
      ++misses;
      continue;
    }
    triangles.insert(triangles.end(), {a, b, c});
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
    misses = 0;
  }
}

}  // namespace

bool triangulate_polygon(std::span<const glm::vec3> corners,
                         std::vector<std::uint32_t>& triangles) {
  triangles.clear();
  const PolygonView polygon(corners);
  const bool concave = polygon.is_concave();
  if (!concave || corners.size() > most_concave_corners) {
    for (std::uint32_t last = 2; last < corners.size(); ++last) {
      triangles.insert(triangles.end(), {0, last - 1, last});
    }
    return !concave;
  }
  std::vector<std::uint32_t> ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0U);
  clip_ears(polygon, ring, triangles);
  for (std::size_t last = 2; last < ring.size(); ++last) {
    triangles.insert(triangles.end(), {ring[0], ring[last - 1], ring[last]});
  }
  return true;
}

}  // namespace vitrine::exhibits
