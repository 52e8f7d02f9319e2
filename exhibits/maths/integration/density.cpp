#include "exhibits/maths/integration/density.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

constexpr double last_digit = 1.2e-16;

/// How large the numbers were that a result was made from, given the same for its operands. Its
/// rounding error is about the last digit of that.
Slot bulk_of(TapeBuilder& builder, const Instruction& step, Slot result, Slot a, Slot b) {
  using enum Operation;
  const auto size = [&](Slot slot) { return builder.apply(abs, slot); };
  const auto times = [&](Slot x, Slot y) { return builder.apply(multiply, x, y); };
  const auto share = [&] { return builder.apply(divide, a, size(step.a)); };
  switch (step.operation) {
    case add:
    case subtract:
      return builder.apply(add, a, b);
    case negate:
    case abs:
      return a;
    case square:
      return times(a, size(step.a));
    case multiply:
      return builder.constant_at(b)
                 ? times(a, b)
                 : builder.apply(add, times(a, size(step.b)), times(b, size(step.a)));
    case divide:
      return builder.apply(divide, builder.apply(add, a, times(b, size(result))), size(step.b));
    case sqrt:
    case power:
    case odd_power:
      return times(size(result), share());
    case ln:
      return builder.apply(add, size(result), share());
    case sin:
    case cos:
      return builder.apply(add, size(result), a);
    case when:
      return builder.apply(when, step.a, b);
    default:
      return size(result);
  }
}

Slot bulk_of(TapeBuilder& builder, Slot result) {
  std::vector<Slot> bulks;
  bulks.reserve(result + 1);
  for (Slot slot = 0; slot <= result; ++slot) {
    const Instruction step = builder.at(slot);
    bulks.push_back(operand_count(step.operation) == 0
                        ? builder.apply(Operation::abs, slot)
                        : bulk_of(builder, step, slot, bulks[step.a], bulks[step.b]));
  }
  return bulks.back();
}

Tally sample_from(double bulk, const glm::dvec4& value) {
  if (!std::isfinite(value.x)) {
    return {.trouble = std::isnan(value.x) ? Trouble::undefined : Trouble::diverges};
  }
  return {value, std::abs(value.x), last_digit * (std::isfinite(bulk) ? bulk : std::abs(value.x))};
}

}  // namespace

Density::Density(const TapeBuilder& source, const std::vector<Slot>& parts) {
  TapeBuilder builder;
  std::vector<Slot> outputs;
  for (const Slot part : parts) {
    const Slot slot = builder.splice(source.finish({part}));
    if (outputs.empty()) {
      outputs.push_back(bulk_of(builder, slot));
    }
    outputs.push_back(slot);
  }
  tape_ = builder.finish(outputs);
}

bool Density::is_linear() const {
  using enum Operation;
  const std::vector<Instruction>& steps = tape_.instructions();
  return std::ranges::all_of(steps, [&](const Instruction& step) {
    return step.operation <= subtract ||
           (step.operation == multiply && steps[step.b].operation == constant);
  });
}

Tally Density::at(const glm::dvec3& site, Budget& budget) const {
  budget.spend(tape_.instructions().size() + 8);
  std::array<double, 5> results{};
  tape_.evaluate(site, {results.data(), tape_.outputs().size()});
  return sample_from(results[0], {results[1], results[2], results[3], results[4]});
}

void Density::at(std::span<const glm::dvec3> sites, Batch& batch, std::span<Tally> samples,
                 Budget& budget) const {
  budget.spend(2 * Budget::wide_step * tape_.instructions().size());
  batch.run(sites);
  for (std::size_t i = 0; i < sites.size(); ++i) {
    glm::dvec4 value(0);
    for (std::size_t part = 1; part < tape_.outputs().size(); ++part) {
      value[static_cast<int>(part) - 1] = batch.output(part)[i];
    }
    samples[i] = sample_from(batch.output(0)[i], value);
  }
}

Function steady_on_rims(const Function& function) {
  using enum Operation;
  TapeBuilder builder;
  std::vector<Slot> moved;
  std::vector<Slot> bulks;
  for (Instruction step : function.tape().instructions()) {
    if (operand_count(step.operation) == 0) {
      moved.push_back(step.operation == input ? builder.input(step.a)
                                              : builder.constant(step.constant));
      bulks.push_back(builder.apply(abs, moved.back()));
      continue;
    }
    const Slot bulk_a = bulks[step.a];
    const Slot bulk_b = bulks[step.b];
    step.a = moved[step.a];
    step.b = moved[step.b];
    Slot result = builder.apply(step.operation, step.a, step.b);
    Slot bulk = bulk_of(builder, step, result, bulk_a, bulk_b);
    if (step.operation == sqrt ||
        (step.operation == power && builder.constant_at(step.b).value_or(0) > 0)) {
      const Slot noise = builder.apply(multiply, bulk_a, builder.constant(100 * last_digit));
      const Slot clearance = builder.apply(subtract, builder.apply(abs, step.a), noise);
      const Slot is_clear = builder.apply(max, builder.apply(sign, clearance), builder.constant(0));
      result = builder.apply(when, is_clear, result);
      bulk = builder.apply(when, is_clear, bulk);
    }
    moved.push_back(result);
    bulks.push_back(bulk);
  }
  return Function(builder.finish({moved[function.tape().outputs().front()]}));
}

}  // namespace vitrine::exhibits::maths::integration
