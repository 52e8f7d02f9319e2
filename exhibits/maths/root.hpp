#pragma once

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits::maths {

/// Where on [0, 1] a function that starts at or below 0 stops being so, by the Illinois method.
/// NaN counts as above 0. At a pole or a jump, the answer is just short of it.
template <class Along>
double find_crossing(Along along, double start_value, double end_value) {
  if (start_value == 0) {
    return 0;
  }
  const double tolerance = 1e-10 * std::fmin(-start_value, end_value);
  double low = 0;
  double high = 1;
  int last_side = 0;
  for (int step = 0; step < 90 && high - low > 1e-12; ++step) {
    const double share = start_value / (start_value - end_value);
    const bool interpolate = step % 4 != 3 && share > 0 && share < 1;
    const double next = low + (high - low) * (interpolate ? share : 0.5);
    const double value = along(next);
    if (std::abs(value) <= tolerance) {
      return next;
    }
    if (value <= 0) {
      low = next;
      start_value = value;
      end_value *= last_side < 0 ? 0.5 : 1;
    } else {
      high = next;
      end_value = value;
      start_value *= last_side > 0 ? 0.5 : 1;
    }
    last_side = value <= 0 ? -1 : 1;
  }
  return low;
}

}  // namespace vitrine::exhibits::maths
