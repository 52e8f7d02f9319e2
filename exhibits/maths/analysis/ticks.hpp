#pragma once

#include <string>
#include <vector>

#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

struct Tick {
  double value = 0;
  std::string label;  // with a true minus
};

/// 1, 2 or 5 times a power of ten, that cuts `length` into about `parts`.
double nice_step(double length, int parts);

/// About `count` round values within the range; multiples of pi or its halves if its ends are.
std::vector<Tick> nice_ticks(const Range& range, int count = 5);

}  // namespace vitrine::exhibits::maths
