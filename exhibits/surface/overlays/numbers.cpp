#include "exhibits/surface/overlays/numbers.hpp"

#include <cmath>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/integration/integrals.hpp"

namespace vitrine::exhibits {

std::string shown_number(double value, double scale, int digits) {
  return maths::latex_number(std::abs(value) < 1e-9 * scale ? 0 : value, digits);
}

std::string shown_tuple(const glm::dvec3& vector, int count, double scale, int digits) {
  std::string text = "(";
  for (int axis = 0; axis < count; ++axis) {
    text.append(shown_number(vector[axis], scale, digits)).append(axis + 1 < count ? ", " : ")");
  }
  return text;
}

std::string shown_exactly(double value) {
  const std::string decimal = maths::latex_number(value, 6);
  const bool is_short = decimal == maths::latex_number(value, 10);
  const std::string closed =
      is_short ? "" : maths::closed_form_of({value, 1e-11 * std::abs(value)});
  return closed.empty() ? decimal : closed + " \\approx " + decimal;
}

}  // namespace vitrine::exhibits
