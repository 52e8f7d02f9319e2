#pragma once

#include <vector>

#include "exhibits/maths/integration/walls.hpp"

namespace vitrine::exhibits::maths::integration {

/// Finds where lines along one axis meet walls, however close together the places are.
class LineRoots {
 public:
  /// It leaves out the walls that read any of the `unknown` axes. The walls must outlive it.
  LineRoots(const std::vector<Wall>& walls, int axis, Range range, Axes unknown);

  /// For each wall, the places strictly inside the range. Valid until the next call.
  const std::vector<std::vector<double>>& through(const glm::dvec3& site, Budget& budget);

 private:
  const std::vector<Wall>* walls_;
  int axis_;
  Range range_;
  Axes unknown_;
  std::vector<std::vector<double>> roots_;
  std::vector<double> breaks_;
};

}  // namespace vitrine::exhibits::maths::integration
