#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "exhibits/maths/formula/tape.hpp"

namespace vitrine::exhibits::maths {

/// Builds tapes, sharing common subexpressions and folding constants. No simplification gives a
/// value to a point that had none: `0 * sqrt(x)` stays as it is.
class TapeBuilder {
 public:
  Slot constant(double value);
  Slot input(Slot number);
  Slot apply(Operation operation, Slot a) { return apply(operation, a, a); }
  Slot apply(Operation operation, Slot a, Slot b);

  /// Adds a tape's first output, as a function of these slots or else of the same three inputs.
  Slot splice(const Tape& tape, const std::vector<Slot>& inputs);
  Slot splice(const Tape& tape) { return splice(tape, {input(0), input(1), input(2)}); }

  /// Automatic differentiation: adds the instructions that give the derivative by one input.
  Slot derivative(Slot slot, Slot input_number);

  std::size_t size() const { return instructions_.size(); }
  Instruction at(Slot slot) const { return instructions_[slot]; }
  std::optional<double> constant_at(Slot slot) const;

  /// The tape of just those instructions that the outputs need.
  Tape finish(const std::vector<Slot>& outputs) const;

 private:
  Slot intern(const Instruction& instruction);
  std::optional<Slot> simplified(Operation operation, Slot a, Slot b);
  Slot constant_power(Slot base, double exponent);

  std::vector<Instruction> instructions_;
  std::vector<bool> defined_everywhere_;
  std::map<std::tuple<Operation, Slot, Slot, std::uint64_t>, Slot> known_;
};

}  // namespace vitrine::exhibits::maths
