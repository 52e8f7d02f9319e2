#pragma once

#include <optional>
#include <vector>

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// A map from a rectangle of sites, or a line of them, into space, and the search for its breaks.
struct Patch {
  std::vector<Function> coordinates;  // x, y and z
  Region sites;
  glm::dvec3 scale{1};  // the size of the box, beside which a jump is large or negligible

  /// How far a segment can be followed from each end, as shares of the way from its start.
  struct Break {
    double before;
    double after;
  };

  glm::dvec3 position(const glm::dvec3& site) const;
  std::vector<glm::dvec3> positions(const std::vector<glm::dvec3>& at, JobSystem& jobs) const;

  /// Not of unit length, and zero or NaN at a singular point.
  std::vector<glm::dvec3> normals(const std::vector<glm::dvec3>& at, JobSystem& jobs) const;

  /// The worst that may happen in the rectangle with these opposite corners.
  Regularity regularity(const glm::dvec3& a, const glm::dvec3& b) const;

  /// The poles, jumps, creases and undefined stretches of a segment, taken together.
  std::optional<Break> find_break(const glm::dvec3& from, const glm::dvec3& to) const;

  /// Whether the patch runs on smoothly through a site, with or without a value there.
  bool is_removable(const glm::dvec3& site, const glm::dvec3& cell) const;

  /// The site itself, or one beside it if it is a hole or lies right on a break.
  glm::dvec3 clear_of_breaks(const glm::dvec3& site, const glm::dvec3& cell) const;

  /// A lone pole or tip inside a cell.
  std::optional<glm::dvec3> find_singular_site(const Region& cell) const;
};

}  // namespace vitrine::exhibits::maths
