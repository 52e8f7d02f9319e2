#pragma once

#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

struct LevelValues {
  std::vector<double> levels;  // ascending, and never empty
  double chief = 0;            // one of them: 0 if that is a surface, and else the middle one
};

/// Those that are given, or else a few round values whose surfaces are spread through the box.
LevelValues choose_levels(const Function& function, const Region& box,
                          const std::vector<double>& given);

}  // namespace vitrine::exhibits::maths
