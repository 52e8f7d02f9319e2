#pragma once

#include <cstdint>
#include <limits>

namespace vitrine::exhibits::maths {

constexpr double no_value = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Everything that a formula can do to one or two numbers.
enum class Operation : std::uint8_t {
  constant,
  input,
  add,
  subtract,
  multiply,
  divide,
  power,
  odd_power,  // |a|^b with the sign of a: real odd roots
  min,
  max,
  when,  // b, but 0 where a is 0, even if b has no value there
  atan2,
  negate,
  square,
  sqrt,
  abs,
  sign,
  floor,
  exp,
  ln,
  sin,
  cos,
  tan,
  asin,
  acos,
  atan,
  sinh,
  cosh,
  tanh,
  asinh,
  acosh,
  atanh,
};

constexpr int operand_count(Operation operation) {
  if (operation <= Operation::input) {
    return 0;
  }
  return operation <= Operation::atan2 ? 2 : 1;
}

/// NaN where the operation is undefined, division by zero included. Only overflow is infinite.
double calculate(Operation operation, double a, double b = 0);

}  // namespace vitrine::exhibits::maths
