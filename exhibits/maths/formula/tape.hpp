#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/maths/formula/interval.hpp"

namespace vitrine::exhibits::maths {

/// The place of an instruction, and so of its result.
using Slot = std::uint32_t;

struct Instruction {
  Operation operation = Operation::constant;
  Slot a = 0;  // for an input, its number
  Slot b = 0;  // the same as `a` where there is one operand
  double constant = 0;
};

/// A straight-line program, each instruction using only earlier results.
class Tape {
 public:
  Tape() = default;
  Tape(std::vector<Instruction> instructions, std::vector<Slot> outputs)
      : instructions_(std::move(instructions)), outputs_(std::move(outputs)) {}

  const std::vector<Instruction>& instructions() const { return instructions_; }
  const std::vector<Slot>& outputs() const { return outputs_; }

  /// Each gives the first `results.size()` outputs of a tape with up to three inputs.
  void evaluate(const glm::dvec3& point, std::span<double> results) const;
  void evaluate(const glm::dvec3& low, const glm::dvec3& high, std::span<Interval> results) const;

 private:
  std::vector<Instruction> instructions_;
  std::vector<Slot> outputs_;
};

}  // namespace vitrine::exhibits::maths
