#pragma once

#include <cstdint>

#include "exhibits/maths/formula/operation.hpp"

namespace vitrine::exhibits::maths {

/// The worst that a function may do somewhere in a region, from best to worst.
enum class Regularity : std::uint8_t {
  smooth,
  creased,    // continuous, but perhaps without a derivative
  broken,     // may have a pole or a jump, or be undefined in part
  undefined,  // certainly has no value anywhere
};

/// Encloses every value that a function takes in a region.
struct Interval {
  double low = 0;
  double high = 0;
  Regularity regularity = Regularity::smooth;

  bool contains(double value) const {
    return regularity != Regularity::undefined && low <= value && value <= high;
  }
};

Interval enclose(Operation operation, const Interval& a, const Interval& b);

}  // namespace vitrine::exhibits::maths
