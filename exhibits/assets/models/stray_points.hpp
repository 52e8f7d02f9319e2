#pragma once

#include <string>
#include <vector>

#include "exhibits/assets/models/loaded_model.hpp"

// A few points far from the rest, which would shrink the piece to a dot when it is fitted.
namespace vitrine::exhibits {

/// A model with fewer vertices has no bulk to speak of.
inline constexpr std::size_t fewest_points_for_strays = 50;

/// The box that holds all but the outermost fiftieth of some points on each side.
class PointBulk {
 public:
  /// `points` must not be empty.
  explicit PointBulk(std::vector<glm::dvec3> points);

  double diagonal() const { return glm::distance(low_, high_); }

  /// Whether the point is over two diagonals away.
  bool is_far(const glm::dvec3& point) const;

 private:
  glm::dvec3 low_{0};
  glm::dvec3 high_{0};
};

/// Takes the strays, and the faces at them, out of the parts, which may be left empty. Large faces
/// far out, such as a floor, are no strays. `placements` leads from each part to the file's
/// coordinates, in which `low` and `high` bound the whole. Returns a warning, or nothing.
std::string remove_stray_points(std::vector<render::Part>& parts,
                                const std::vector<glm::dmat4>& placements, const glm::dvec3& low,
                                const glm::dvec3& high);

}  // namespace vitrine::exhibits
