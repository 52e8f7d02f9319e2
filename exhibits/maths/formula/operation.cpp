#include "exhibits/maths/formula/operation.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits::maths {

double calculate(Operation operation, double a, double b) {
  if (operation == Operation::when && a == 0) {
    return 0;
  }
  if (std::isnan(a) || (operand_count(operation) == 2 && std::isnan(b))) {
    return no_value;
  }
  switch (operation) {
    case Operation::constant:
    case Operation::input:
      return a;
    case Operation::add:
      return a + b;
    case Operation::subtract:
      return a - b;
    case Operation::multiply:
      return a * b;
    case Operation::divide:
      return b == 0 ? no_value : a / b;
    case Operation::power:
      return a == 0 && b < 0 ? no_value : std::pow(a, b);
    case Operation::odd_power:
      if (b == 1.0 / 3) {
        return std::cbrt(a);
      }
      return a == 0 && b < 0 ? no_value : std::copysign(std::pow(std::abs(a), b), a);
    case Operation::min:
      return std::min(a, b);
    case Operation::max:
      return std::max(a, b);
    case Operation::when:
      return b;
    case Operation::atan2:
      return a == 0 && b == 0 ? no_value : std::atan2(a + 0.0, b);
    case Operation::negate:
      return -a;
    case Operation::square:
      return a * a;
    case Operation::sqrt:
      return std::sqrt(a);
    case Operation::abs:
      return std::abs(a);
    case Operation::sign:
      return a == 0 ? 0 : std::copysign(1.0, a);
    case Operation::floor:
      return std::floor(a);
    case Operation::exp:
      return std::exp(a);
    case Operation::ln:
      return a > 0 ? std::log(a) : no_value;
    case Operation::sin:
      return std::sin(a);
    case Operation::cos:
      return std::cos(a);
    case Operation::tan: {
      // No double is exactly pi/2, but the nearest stands for it.
      const double tangent = std::tan(a);
      return std::abs(tangent) > 1e15 ? no_value : tangent;
    }
    case Operation::asin:
      return std::asin(a);
    case Operation::acos:
      return std::acos(a);
    case Operation::atan:
      return std::atan(a);
    case Operation::sinh:
      return std::sinh(a);
    case Operation::cosh:
      return std::cosh(a);
    case Operation::tanh:
      return std::tanh(a);
    case Operation::asinh:
      return std::asinh(a);
    case Operation::acosh:
      return std::acosh(a);
    case Operation::atanh:
      return std::abs(a) < 1 ? std::atanh(a) : no_value;
  }
  return no_value;
}

}  // namespace vitrine::exhibits::maths
