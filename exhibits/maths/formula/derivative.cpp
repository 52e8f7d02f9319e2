#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The rules of differentiation for one instruction, whose own result is in `self`.
class ChainRule {
 public:
  explicit ChainRule(TapeBuilder& builder) : builder_(builder), one_(builder.constant(1)) {}

  Slot derivative(Slot self, Slot da, Slot db) {
    using enum Operation;
    const auto [operation, a, b, unused] = builder_.at(self);
    switch (operation) {
      case add:
      case subtract:
        return of(operation, da, db);
      case negate:
        return of(negate, da);
      case multiply:
        return of(add, times(da, b), times(db, a));
      case divide:
        return of(divide, of(subtract, da, times(db, self)), b);
      case power:
      case odd_power: {
        const Slot base = operation == power ? a : of(abs, a);
        const Slot by_base = times(b, of(power, base, of(subtract, b, one_)));
        return of(add, times(da, by_base), times(db, of(multiply, self, of(ln, a))));
      }
      case min:
      case max: {
        const Slot lead = times(of(subtract, da, db), of(sign, of(subtract, a, b)));
        return times(of(operation == max ? add : subtract, of(add, da, db), lead),
                     builder_.constant(0.5));
      }
      case when:
        return builder_.constant_at(db) == 0.0 ? db : of(when, a, db);
      case atan2:
        return of(divide, of(subtract, times(da, b), times(db, a)),
                  of(add, of(square, a), of(square, b)));
      default:
        return times(da, slope(operation, a, self));
    }
  }

 private:
  Slot of(Operation operation, Slot a) { return builder_.apply(operation, a); }
  Slot of(Operation operation, Slot a, Slot b) { return builder_.apply(operation, a, b); }
  Slot inverse(Slot a) { return of(Operation::divide, one_, a); }

  /// What does not vary adds nothing, even where the other factor has no value.
  Slot times(Slot a, Slot b) {
    const bool vanishes = builder_.constant_at(a) == 0.0 || builder_.constant_at(b) == 0.0;
    return vanishes ? builder_.constant(0) : of(Operation::multiply, a, b);
  }

  Slot slope(Operation operation, Slot a, Slot self) {
    using enum Operation;
    switch (operation) {
      case square:
        return of(add, a, a);
      case sqrt:
        return of(divide, builder_.constant(0.5), self);
      case abs:
        return of(sign, a);
      case exp:
        return self;
      case ln:
        return inverse(a);
      case sin:
        return of(cos, a);
      case cos:
        return of(negate, of(sin, a));
      case tan:
        return of(add, one_, of(square, self));
      case asin:
        return inverse(of(sqrt, of(subtract, one_, of(square, a))));
      case acos:
        return of(negate, slope(asin, a, self));
      case atan:
        return inverse(of(add, one_, of(square, a)));
      case sinh:
        return of(cosh, a);
      case cosh:
        return of(sinh, a);
      case tanh:
        return inverse(of(square, of(cosh, a)));
      case asinh:
        return inverse(of(sqrt, of(add, of(square, a), one_)));
      case acosh:
        return inverse(of(sqrt, of(subtract, of(square, a), one_)));
      case atanh:
        return inverse(of(subtract, one_, of(square, a)));
      default:
        return builder_.constant(0);  // steps
    }
  }

  TapeBuilder& builder_;
  Slot one_;
};

}  // namespace

Slot TapeBuilder::derivative(Slot slot, Slot input_number) {
  const Slot zero = constant(0);
  ChainRule rule(*this);
  std::vector<Slot> derivatives(slot + 1, zero);
  for (Slot i = 0; i <= slot; ++i) {
    const Instruction step = at(i);
    if (step.operation == Operation::input && step.a == input_number) {
      derivatives[i] = constant(1);
    } else if (operand_count(step.operation) > 0 &&
               (derivatives[step.a] != zero || derivatives[step.b] != zero)) {
      derivatives[i] = rule.derivative(i, derivatives[step.a], derivatives[step.b]);
    }
  }
  return derivatives[slot];
}

}  // namespace vitrine::exhibits::maths
