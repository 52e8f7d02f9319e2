#pragma once

#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

struct LevelValues {
  std::vector<double> levels;  // ascending, and never empty
  double chief = 0;            // one of them: 0 if that is a surface, and else the middle one
};

/// A few round values whose level surfaces are spread through the box.
LevelValues choose_levels(const Function& function, const Region& box);

}  // namespace vitrine::exhibits::maths
