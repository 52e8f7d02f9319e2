#include "exhibits/maths/analysis/seams.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vitrine::exhibits::maths {
namespace {

constexpr std::size_t most_seams = 24;

class SeamList {
 public:
  SeamList(const Tape& tape, const Region& box)
      : steps_(tape.instructions()), spans_(steps_.size()) {
    std::vector<Slot> every(steps_.size());
    std::iota(every.begin(), every.end(), 0);
    const glm::dvec3 margin = box.size() * 1e-9;
    Tape(steps_, every).evaluate(box.min - margin, box.max + margin, spans_);
  }

  std::vector<TapeSeam> run() {
    for (Slot slot = 0; slot < steps_.size(); ++slot) {
      const auto [operation, a, b, unused] = steps_[slot];
      const bool has_operands = operand_count(operation) > 0;
      const bool inherits = has_operands && (slopes_[b] || (slopes_[a] && operation != when));
      slopes_.push_back(operation == input ||
                        (inherits && operation != sign && operation != floor));
      if (inherits) {
        visit(slot);
      }
    }
    return seams_;
  }

 private:
  using enum Operation;
  using Kind = TapeSeam::Kind;

  void visit(Slot slot) {
    const auto [operation, a, b, unused] = steps_[slot];
    switch (operation) {
      case abs:
        return add_seam(Kind::crease, a, 0);
      case min:
      case max:
        return keep({Kind::tie, slot});
      case sqrt:
        return add_seam(Kind::rim, a, 0);
      case power:
      case odd_power:
        return spans_[b].low > 0 ? add_seam(operation == power ? Kind::rim : Kind::crease, a, 0)
                                 : add_break(a, 0);
      case asin:
      case acos:
        add_seam(Kind::rim, a, -1);
        return add_seam(Kind::rim, a, 1);
      case acosh:
        return add_seam(Kind::rim, a, 1);
      case sign:
        add_seam(Kind::jump, a, 0);
        return add_break(a, 0);
      case floor:
        for (int i = 0; i < 8; ++i) {
          add_seam(Kind::jump, a, std::ceil(spans_[a].low) + i);
          add_break(a, std::ceil(spans_[a].low) + i);
        }
        return;
      case divide:
        return add_break(b, 0);
      case ln:
        return add_break(a, 0);
      default:
        return;
    }
  }

  void add_seam(Kind kind, Slot slot, double level) {
    const auto keeps_zeros = [](Operation operation) {
      return operation == abs || operation == square || operation == sqrt || operation == negate;
    };
    while (level == 0 && keeps_zeros(steps_[slot].operation)) {
      slot = steps_[slot].a;
    }
    if (slopes_[slot] && std::isfinite(level) && spans_[slot].contains(level)) {
      keep({kind, slot, level});
    }
  }

  void add_break(Slot slot, double level) {
    const double width = spans_[slot].high - spans_[slot].low;
    const double gap = 1e-6 * (std::isfinite(width) ? width : 1);
    if (spans_[slot].contains(level)) {
      add_seam(Kind::near_break, slot, level - gap);
      add_seam(Kind::near_break, slot, level + gap);
    }
  }

  void keep(const TapeSeam& seam) {
    const auto is_same = [&](const TapeSeam& old) {
      return old.slot == seam.slot && old.level == seam.level &&
             (old.kind == Kind::tie) == (seam.kind == Kind::tie);
    };
    if (seams_.size() < most_seams && std::ranges::none_of(seams_, is_same)) {
      seams_.push_back(seam);
    }
  }

  const std::vector<Instruction>& steps_;
  std::vector<Interval> spans_;
  std::vector<bool> slopes_;  // false for what is constant, or changes only by steps
  std::vector<TapeSeam> seams_;
};

}  // namespace

std::vector<TapeSeam> seams_of(const Tape& tape, const Region& box) {
  return SeamList(tape, box).run();
}

std::vector<Slot> splice_on_seams(TapeBuilder& builder, const Tape& tape,
                                  std::span<const TapeSeam> seams) {
  std::vector<Slot> moved;
  std::vector<Slot> results(tape.outputs().size() + seams.size());
  for (const Instruction& step : tape.instructions()) {
    Slot own = step.operation == Operation::constant ? builder.constant(step.constant)
               : step.operation == Operation::input
                   ? builder.input(step.a)
                   : builder.apply(step.operation, moved[step.a], moved[step.b]);
    for (std::size_t i = 0; i < seams.size(); ++i) {
      if (seams[i].slot == moved.size()) {
        const bool ties = seams[i].kind == TapeSeam::Kind::tie;
        const Slot known = ties ? moved[step.b] : builder.constant(seams[i].level);
        results[tape.outputs().size() + i] =
            builder.apply(Operation::subtract, ties ? moved[step.a] : own, known);
        own = known;
      }
    }
    moved.push_back(own);
  }
  std::ranges::transform(tape.outputs(), results.begin(), [&](Slot slot) { return moved[slot]; });
  return results;
}

SeamedFunction on_seam(const Function& function, const TapeSeam& seam) {
  TapeBuilder builder;
  const std::vector<Slot> slots = splice_on_seams(builder, function.tape(), {&seam, 1});
  return {Function(builder.finish({slots.front()})), Function(builder.finish({slots.back()}))};
}

bool leaves_range(const Tape& tape, const glm::dvec3& site) {
  using enum Operation;
  std::vector<double> results;
  for (const Instruction& step : tape.instructions()) {
    if (operand_count(step.operation) == 0) {
      results.push_back(step.operation == input ? site[static_cast<int>(step.a)] : step.constant);
      continue;
    }
    const double a = results[step.a];
    const double b = results[step.b];
    const double result = results.emplace_back(calculate(step.operation, a, b));
    const bool scales =
        (step.operation >= multiply && step.operation <= odd_power) || step.operation == square;
    const bool cannot_be_zero = step.operation == exp || (scales && a != 0 && b != 0);
    if (std::isinf(result) || (cannot_be_zero && std::abs(result) < 1e-300)) {
      return true;
    }
  }
  return false;
}

}  // namespace vitrine::exhibits::maths
