#pragma once

#include <vector>

#include "exhibits/maths/analysis/extremum_problem.hpp"

namespace vitrine::exhibits::maths {

/// A point of the set at which the function may be least or greatest.
struct ExtremumCandidate {
  enum class Place { inside, seam, wall };  // a seam is an edge, a corner, a crease or an end

  glm::dvec3 site{0};
  double value = 0;
  Range doubt;  // all that the value may be, given rounding
  Place place = Place::inside;
};

struct CandidateSearch {
  std::vector<ExtremumCandidate> candidates;  // one point may come many times
  /// Points all over the set, and beside every jump and pole. None beats a true extreme.
  std::vector<ExtremumCandidate> witnesses;
  double extent = 1;  // of the set, as a share of the box
};

/// Cuts the set into faces on which all is smooth: its inside, its edges and creases, and where
/// those meet. On each it finds where the gradients of the function and of the face's equations are
/// dependent, which covers Lagrange's condition and the points where a constraint's gradient is 0.
CandidateSearch find_candidates(const ExtremumProblem& problem);

}  // namespace vitrine::exhibits::maths
