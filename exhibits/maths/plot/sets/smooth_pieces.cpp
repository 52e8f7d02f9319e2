#include "exhibits/maths/plot/sets/smooth_pieces.hpp"

#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int most_splits = 4;

bool is_crease(Operation operation) {
  return operation == Operation::abs || operation == Operation::min || operation == Operation::max;
}

/// The function with the instruction at `crease` replaced by one of the two that it chooses from.
SmoothPiece branch_of(const Tape& tape, Slot crease, bool second) {
  TapeBuilder builder;
  std::vector<Slot> moved;
  Slot condition = 0;
  for (const Instruction& step : tape.instructions()) {
    if (operand_count(step.operation) == 0) {
      moved.push_back(step.operation == Operation::input ? builder.input(step.a)
                                                         : builder.constant(step.constant));
    } else if (moved.size() != crease) {
      moved.push_back(builder.apply(step.operation, moved[step.a], moved[step.b]));
    } else {
      Slot chosen = moved[step.a];
      Slot other = step.operation == Operation::abs ? builder.apply(Operation::negate, chosen)
                                                    : moved[step.b];
      if (second) {
        std::swap(chosen, other);
      }
      condition = step.operation == Operation::min
                      ? builder.apply(Operation::subtract, chosen, other)
                      : builder.apply(Operation::subtract, other, chosen);
      moved.push_back(chosen);
    }
  }
  return {Function(builder.finish({moved[tape.outputs().front()]})),
          {Function(builder.finish({condition}))}};
}

void add_pieces(const SmoothPiece& piece, int splits, std::vector<SmoothPiece>& pieces) {
  const Tape& tape = piece.function.tape();
  auto crease = static_cast<Slot>(tape.instructions().size());
  while (crease > 0 && !is_crease(tape.instructions()[crease - 1].operation)) {
    --crease;
  }
  if (crease == 0 || splits == 0) {
    return pieces.push_back(piece);
  }
  for (const bool second : {false, true}) {
    SmoothPiece branch = branch_of(tape, crease - 1, second);
    branch.conditions.insert(branch.conditions.end(), piece.conditions.begin(),
                             piece.conditions.end());
    add_pieces(branch, splits - 1, pieces);
  }
}

void add_split(const Function& condition, int splits, std::vector<Function>& conditions) {
  const Tape& tape = condition.tape();
  const Instruction& last = tape.instructions()[tape.outputs().front()];
  const Operation left = last.operation == Operation::subtract && splits > 0
                             ? tape.instructions()[last.a].operation
                             : Operation::constant;
  std::size_t uses = 0;
  for (const Instruction& step : tape.instructions()) {
    uses += operand_count(step.operation) > 0 && (step.a == last.a || step.b == last.a) ? 1 : 0;
  }
  if ((left != Operation::abs && left != Operation::max) || uses > 1) {
    return conditions.push_back(condition);
  }
  for (const bool second : {false, true}) {
    add_split(branch_of(tape, last.a, second).function, splits - 1, conditions);
  }
}

}  // namespace

std::vector<SmoothPiece> smooth_pieces(const Function& function) {
  std::vector<SmoothPiece> pieces;
  add_pieces({function, {}}, most_splits, pieces);
  return pieces;
}

std::vector<Function> split_conditions(const std::vector<Function>& conditions) {
  std::vector<Function> split;
  for (const Function& condition : conditions) {
    add_split(condition, most_splits, split);
  }
  return split;
}

}  // namespace vitrine::exhibits::maths
