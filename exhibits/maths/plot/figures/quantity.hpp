#pragma once

#include <string>
#include <vector>

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/plot/result.hpp"

namespace vitrine::exhibits::maths {

/// An object's integral, yet to be worked.
struct Quantity {
  enum class Kind { size, size_and_centroid, integral, work, flux };

  Kind kind = Kind::size;
  std::string fact;    // its name for `inspect`
  std::string symbol;  // LaTeX for its readout; without one, it is worked only in full
  std::vector<Domain> domains;
  std::vector<Function> integrand;  // one function, or a field's three
  double sign = 1;
  bool cut_off = false;
};

struct WorkedQuantity {
  Measure measure;  // its `size` is the value, of whichever kind
  Effort effort = Effort::quick;
};

WorkedQuantity work_out(const Quantity& quantity, Effort effort, JobSystem& jobs);

/// Adds its facts and readouts.
void report_quantity(const Quantity& quantity, const Measure& measure, ObjectResult& object);

}  // namespace vitrine::exhibits::maths
