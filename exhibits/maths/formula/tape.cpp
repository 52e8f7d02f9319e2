#include "exhibits/maths/formula/tape.hpp"

#include <cmath>

namespace vitrine::exhibits::maths {
namespace {

template <class Value, class Step>
void run_tape(const Tape& tape, std::span<Value> results, Step step) {
  thread_local std::vector<Value> scratch;  // spares an allocation for each point
  const std::vector<Instruction>& instructions = tape.instructions();
  if (scratch.size() < instructions.size()) {
    scratch.resize(instructions.size());
  }
  Value* const slots = scratch.data();
  for (std::size_t i = 0; i < instructions.size(); ++i) {
    slots[i] = step(instructions[i], slots);
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    results[i] = slots[tape.outputs()[i]];
  }
}

}  // namespace

void Tape::evaluate(const glm::dvec3& point, std::span<double> results) const {
  run_tape(*this, results, [&](const Instruction& step, const double* slots) {
    switch (step.operation) {
      case Operation::constant:
        return step.constant;
      case Operation::input:
        return point[static_cast<int>(step.a)];
      default:
        return calculate(step.operation, slots[step.a], slots[step.b]);
    }
  });
}

void Tape::evaluate(const glm::dvec3& low, const glm::dvec3& high,
                    std::span<Interval> results) const {
  run_tape(*this, results, [&](const Instruction& step, const Interval* slots) -> Interval {
    switch (step.operation) {
      case Operation::constant:
        return {step.constant, step.constant,
                std::isnan(step.constant) ? Regularity::undefined : Regularity::smooth};
      case Operation::input:
        return {low[static_cast<int>(step.a)], high[static_cast<int>(step.a)]};
      default:
        return enclose(step.operation, slots[step.a], slots[step.b]);
    }
  });
}

}  // namespace vitrine::exhibits::maths
