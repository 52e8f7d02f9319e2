#include "exhibits/maths/meshing/zero_set.hpp"

#include <algorithm>

#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Roots are kept within a product, whose other factors they restrict.
Slot simple_zeros(TapeBuilder& builder, Slot slot, bool in_product) {
  const Instruction step = builder.at(slot);
  switch (step.operation) {
    case Operation::square:
    case Operation::abs:
      return simple_zeros(builder, step.a, in_product);
    case Operation::negate:
      return builder.apply(step.operation, simple_zeros(builder, step.a, in_product));
    case Operation::sqrt:
      return in_product ? slot : simple_zeros(builder, step.a, false);
    case Operation::power:
    case Operation::odd_power:
      return in_product || !(builder.constant_at(step.b) > 0.0)
                 ? slot
                 : simple_zeros(builder, step.a, false);
    case Operation::divide:
      return builder.apply(step.operation, simple_zeros(builder, step.a, true), step.b);
    case Operation::multiply: {
      const Slot a = simple_zeros(builder, step.a, in_product || !builder.constant_at(step.b));
      const Slot b = simple_zeros(builder, step.b, true);
      return a == b ? a : builder.apply(step.operation, a, b);
    }
    default:
      return slot;
  }
}

std::optional<Range> operand_limits(const Instruction& step, const Tape& tape) {
  switch (step.operation) {
    case Operation::sqrt:
      return Range{0, infinity};
    case Operation::power:
      return tape.instructions()[step.b].constant > 0 ? std::optional(Range{0, infinity})
                                                      : std::nullopt;
    case Operation::acosh:
      return Range{1, infinity};
    case Operation::asin:
    case Operation::acos:
      return Range{-1, 1};
    default:
      return std::nullopt;
  }
}

/// An edge such as that of sqrt(x) becomes a wall of the lattice, and so is met exactly.
Region narrowed(Region box, const std::vector<Function>& limits) {
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    const auto outer = side % 2 == 0 ? &Region::min : &Region::max;
    const auto inner = side % 2 == 0 ? &Region::max : &Region::min;
    double ruled_out = (box.*outer)[axis];
    double possible = (box.*inner)[axis];
    for (int step = 0; step < 40; ++step) {
      Region slice = box;
      const double middle = (slice.*inner)[axis] = (ruled_out + possible) / 2;
      const bool fails = std::ranges::any_of(
          limits, [&](const Function& limit) { return limit.over(slice.min, slice.max).low > 0; });
      (fails ? ruled_out : possible) = middle;
    }
    (box.*outer)[axis] = ruled_out == (box.*outer)[axis] ? ruled_out : possible;
  }
  return box;
}

/// The factor of an input that reaches the output only through sums and constant factors.
std::optional<double> constant_factor(const Tape& tape, Slot input) {
  std::vector<bool> depends;
  for (const Instruction& step : tape.instructions()) {
    const bool varies = operand_count(step.operation) == 0
                            ? step.operation == Operation::input && step.a == input
                            : depends[step.a] || depends[step.b];
    if (varies && step.operation > Operation::divide && step.operation != Operation::negate) {
      return std::nullopt;
    }
    depends.push_back(varies);
  }
  TapeBuilder builder;
  return builder.constant_at(builder.derivative(builder.splice(tape), input));
}

}  // namespace

Function with_simple_zeros(const Function& function) {
  TapeBuilder builder;
  return Function(builder.finish({simple_zeros(builder, builder.splice(function.tape()), false)}));
}

Continuation continued(const Function& function, const Region& box) {
  // The root in one piece sets no limit to another piece.
  if (function.over(box.min, box.max).regularity != Regularity::broken ||
      std::ranges::count(function.tape().instructions(), Operation::when, &Instruction::operation) >
          0) {
    return {function, {}, box};
  }
  TapeBuilder builder;
  std::vector<Function> limits;
  std::vector<Slot> moved;
  for (const Instruction& step : function.tape().instructions()) {
    if (operand_count(step.operation) == 0) {
      moved.push_back(step.operation == Operation::input ? builder.input(step.a)
                                                         : builder.constant(step.constant));
      continue;
    }
    Slot a = moved[step.a];
    if (const std::optional<Range> allowed = operand_limits(step, function.tape())) {
      const Slot low = builder.constant(allowed->min);
      limits.emplace_back(builder.finish({builder.apply(Operation::subtract, low, a)}));
      a = builder.apply(Operation::max, a, low);
      if (allowed->max < infinity) {
        const Slot high = builder.constant(allowed->max);
        limits.emplace_back(builder.finish({builder.apply(Operation::subtract, a, high)}));
        a = builder.apply(Operation::min, a, high);
      }
    }
    moved.push_back(
        builder.apply(step.operation, a, operand_count(step.operation) == 2 ? moved[step.b] : a));
  }
  return {Function(builder.finish({moved[function.tape().outputs().front()]})), limits,
          narrowed(box, limits)};
}

std::optional<Patch> solved_for_an_axis(const Function& function, const Region& box) {
  for (const int axis : {2, 1, 0}) {
    const double factor = constant_factor(function.tape(), axis).value_or(0);
    if (factor == 0) {
      continue;
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    TapeBuilder builder;
    std::vector<Slot> coordinates(3, builder.constant(0));
    coordinates[u] = builder.input(0);
    coordinates[v] = builder.input(1);
    coordinates[axis] = builder.apply(
        Operation::divide, builder.splice(function.tape(), coordinates), builder.constant(-factor));
    Patch patch{{}, {{box.min[u], box.min[v], 0}, {box.max[u], box.max[v], 0}}, box.size()};
    for (const Slot coordinate : coordinates) {
      patch.coordinates.emplace_back(builder.finish({coordinate}));
    }
    return patch;
  }
  return std::nullopt;
}

Function composed(const Function& function, const std::vector<Function>& variables) {
  TapeBuilder builder;
  std::vector<Slot> inputs(variables.size());
  std::ranges::transform(variables, inputs.begin(),
                         [&](const Function& variable) { return builder.splice(variable.tape()); });
  return Function(builder.finish({builder.splice(function.tape(), inputs)}));
}

}  // namespace vitrine::exhibits::maths
