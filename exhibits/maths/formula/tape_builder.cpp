#include "exhibits/maths/formula/tape_builder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vitrine::exhibits::maths {
namespace {

bool takes_any_number(Operation operation) {
  using enum Operation;
  switch (operation) {
    case divide:
    case power:
    case odd_power:
    case atan2:
    case sqrt:
    case ln:
    case tan:
    case asin:
    case acos:
    case acosh:
    case atanh:
      return false;
    default:
      return true;
  }
}

/// sin(pi) is 0, though the sine of the nearest double is not.
double folded(Operation operation, double a, double b) {
  const double result = calculate(operation, a, b);
  const bool is_circular = operation >= Operation::sin && operation <= Operation::tan;
  return is_circular && std::abs(result) < 4e-16 * std::min(std::abs(a), 1e3) ? 0 : result;
}

/// The p of `exponent = p / q`, if q is small and odd.
std::optional<double> numerator_over_odd(double exponent) {
  for (int denominator = 3; denominator < 100; denominator += 2) {
    const double numerator = std::round(exponent * denominator);
    if (numerator != 0 && std::abs(exponent * denominator - numerator) < 1e-12) {
      return numerator;
    }
  }
  return std::nullopt;
}

}  // namespace

Slot TapeBuilder::intern(const Instruction& instruction) {
  const auto [place, is_new] =
      known_.try_emplace({instruction.operation, instruction.a, instruction.b,
                          std::bit_cast<std::uint64_t>(instruction.constant)},
                         static_cast<Slot>(instructions_.size()));
  if (is_new) {
    instructions_.push_back(instruction);
    defined_everywhere_.push_back(operand_count(instruction.operation) == 0
                                      ? std::isfinite(instruction.constant)
                                      : takes_any_number(instruction.operation) &&
                                            defined_everywhere_[instruction.a] &&
                                            defined_everywhere_[instruction.b]);
  }
  return place->second;
}

Slot TapeBuilder::constant(double value) {
  return intern({.constant = value + 0.0});
}

Slot TapeBuilder::input(Slot number) {
  return intern({Operation::input, number, number});
}

std::optional<double> TapeBuilder::constant_at(Slot slot) const {
  const Instruction& instruction = instructions_[slot];
  return instruction.operation == Operation::constant ? std::optional(instruction.constant)
                                                      : std::nullopt;
}

Slot TapeBuilder::constant_power(Slot base, double exponent) {
  if (exponent == 0 && defined_everywhere_[base]) {
    return constant(1);
  }
  if (exponent == 1) {
    return base;
  }
  if (exponent == 0.5) {
    return apply(Operation::sqrt, base);
  }
  const bool whole = exponent == std::round(exponent);
  if (whole && exponent != 0 && std::abs(exponent) <= 1024) {
    if (exponent < 0) {
      return apply(Operation::divide, constant(1), constant_power(base, -exponent));
    }
    const Slot even = apply(Operation::square, constant_power(base, std::floor(exponent / 2)));
    return std::fmod(exponent, 2) == 0 ? even : apply(Operation::multiply, even, base);
  }
  Operation operation = Operation::power;
  if (const auto numerator = whole ? exponent : numerator_over_odd(exponent)) {
    if (std::fmod(*numerator, 2) == 0) {
      base = apply(Operation::abs, base);
    } else {
      operation = Operation::odd_power;
    }
  }
  const auto number = constant_at(base);
  return number ? constant(calculate(operation, *number, exponent))
                : intern({operation, base, constant(exponent)});
}

std::optional<Slot> TapeBuilder::simplified(Operation operation, Slot a, Slot b) {
  using enum Operation;
  const std::optional<double> left = constant_at(a);
  const std::optional<double> right = constant_at(b);
  if ((operation == power || operation == odd_power) && right) {
    return constant_power(a, *right);
  }
  if (left && right) {
    return this->constant(folded(operation, *left, *right));
  }
  if (operation == when && left) {
    return *left == 0 || std::isnan(*left) ? a : b;
  }
  if ((operation == add || operation == subtract) && right == 0.0) {
    return a;
  }
  if ((operation == multiply || operation == divide) && right == 1.0) {
    return a;
  }
  if (operation == subtract && left == 0.0) {
    return apply(negate, b);
  }
  if (defined_everywhere_[a] &&
      ((operation == multiply && right == 0.0) || (operation == subtract && a == b))) {
    return this->constant(0);
  }
  if (operation == multiply && a == b) {
    return apply(square, a);
  }
  if (operation == negate && at(a).operation == negate) {
    return at(a).a;
  }
  return std::nullopt;
}

Slot TapeBuilder::apply(Operation operation, Slot a, Slot b) {
  // One order for operands that commute, with any constant second.
  if ((operation == Operation::add || operation == Operation::multiply) &&
      std::pair(constant_at(a).has_value(), a) > std::pair(constant_at(b).has_value(), b)) {
    std::swap(a, b);
  }
  const std::optional<Slot> simpler = simplified(operation, a, b);
  return simpler ? *simpler : intern({operation, a, b});
}

Slot TapeBuilder::splice(const Tape& tape, const std::vector<Slot>& inputs) {
  std::vector<Slot> moved;
  for (const Instruction& step : tape.instructions()) {
    if (step.operation == Operation::constant) {
      moved.push_back(constant(step.constant));
    } else if (step.operation == Operation::input) {
      moved.push_back(inputs[step.a]);
    } else {
      moved.push_back(apply(step.operation, moved[step.a], moved[step.b]));
    }
  }
  return moved[tape.outputs().front()];
}

Tape TapeBuilder::finish(const std::vector<Slot>& outputs) const {
  std::vector<bool> needed(instructions_.size());
  for (const Slot output : outputs) {
    needed[output] = true;
  }
  for (std::size_t i = instructions_.size(); i-- > 0;) {
    if (needed[i] && operand_count(instructions_[i].operation) > 0) {
      needed[instructions_[i].a] = true;
      needed[instructions_[i].b] = true;
    }
  }
  std::vector<Slot> moved(instructions_.size());
  std::vector<Instruction> kept;
  for (std::size_t i = 0; i < instructions_.size(); ++i) {
    if (!needed[i]) {
      continue;
    }
    moved[i] = static_cast<Slot>(kept.size());
    Instruction& step = kept.emplace_back(instructions_[i]);
    if (operand_count(step.operation) > 0) {
      step.a = moved[step.a];
      step.b = moved[step.b];
    }
  }
  std::vector<Slot> results = outputs;
  for (Slot& result : results) {
    result = moved[result];
  }
  return {std::move(kept), std::move(results)};
}

}  // namespace vitrine::exhibits::maths
