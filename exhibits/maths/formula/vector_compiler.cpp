#include "exhibits/maths/formula/compiler.hpp"
#include "exhibits/maths/formula/shapes.hpp"

// Terms that may be vectors or have vectors in them. A number is the first of three slots here.
namespace vitrine::exhibits::maths {
namespace {

/// Each derivative can double a tape.
constexpr std::size_t most_derived_instructions = 20'000;

class VectorCompiler {
 public:
  VectorCompiler(TapeBuilder& builder, const Scope& scope)
      : builder_(builder), scope_(scope), zero_(builder.constant(0)) {}

  Slots any(const Term& term) {
    return term.is_vector() ? composite(term) : number(compile(builder_, term, scope_));
  }

  Slots composite(const Term& term) {
    using enum Operation;
    const std::vector<Term>& operands = term.operands;
    switch (term.kind) {
      case Term::Kind::vector:
        return components(operands);
      case Term::Kind::unit:
        return each(
            [&](int axis) { return builder_.constant(term.name[0] == 'i' + axis ? 1 : 0); });
      case Term::Kind::object:
        return any(operands[0]);
      case Term::Kind::applied:
        return applied(term);
      case Term::Kind::cases:
        return cases(operands);
      case Term::Kind::call:
        return term.name == "abs" ? length(any(operands[0])) : derived(term);
      case Term::Kind::negate: {
        const Slots a = any(operands[0]);
        return each([&](int axis) { return builder_.apply(negate, a[axis]); });
      }
      default: {
        const Slots a = any(operands[0]);
        return binary(term, a, any(operands[1]));
      }
    }
  }

 private:
  template <class Component>
  static Slots each(Component component) {
    return {component(0), component(1), component(2)};
  }
  Slots number(Slot slot) const { return {slot, zero_, zero_}; }

  /// The parts that a vector lacks stay 0, even where its factor has no value.
  Slot times(Slot a, Slot b) {
    return a == zero_ || b == zero_ ? zero_ : builder_.apply(Operation::multiply, a, b);
  }

  Slots components(std::span<const Term> terms) {
    Slots result = number(zero_);
    for (std::size_t axis = 0; axis < terms.size(); ++axis) {
      result[axis] = compile(builder_, terms[axis], scope_);
    }
    return result;
  }

  Slot dot(const Slots& a, const Slots& b) {
    Slot sum = zero_;
    for (int axis = 0; axis < 3; ++axis) {
      sum = builder_.apply(Operation::add, sum, times(a[axis], b[axis]));
    }
    return sum;
  }

  Slots length(const Slots& a) { return number(builder_.apply(Operation::sqrt, dot(a, a))); }

  Slots binary(const Term& term, const Slots& a, const Slots& b) {
    using enum Operation;
    if (term.kind == Term::Kind::dot) {
      return number(dot(a, b));
    }
    return each([&](int i) {
      switch (term.kind) {
        case Term::Kind::multiply:
          return term.operands[0].is_vector() ? times(a[i], b[0]) : times(a[0], b[i]);
        case Term::Kind::divide:
          return i < term.parts ? builder_.apply(divide, a[i], b[0]) : zero_;
        case Term::Kind::cross: {
          const Slot first = times(a[(i + 1) % 3], b[(i + 2) % 3]);
          return builder_.apply(subtract, first, times(a[(i + 2) % 3], b[(i + 1) % 3]));
        }
        default:
          return builder_.apply(term.kind == Term::Kind::add ? add : subtract, a[i], b[i]);
      }
    });
  }

  Slots applied(const Term& term) {
    const std::span<const Term> given = std::span(term.operands).subspan(1);
    const Slots arguments = given[0].is_vector() ? any(given[0]) : components(given);
    Scope inner = scope_;
    for (std::size_t i = 0; i < term.name.size(); ++i) {
      inner.variables[term.name.substr(i, 1)] = arguments[i];
    }
    return VectorCompiler(builder_, inner).any(term.operands[0]);
  }

  /// The scope's x may be a function of other variables, so the work is done on a tape apart.
  Slots derived(const Term& call) {
    TapeBuilder apart;
    Scope inner{scope_.parameters, {}, scope_.first_angle};
    std::vector<Slot> inputs(3, zero_);
    for (const auto& [name, slot] : scope_.variables) {
      const bool is_axis = name == "x" || name == "y" || name == "z";
      const auto input = static_cast<Slot>(is_axis ? name[0] - 'x' : inputs.size());
      inputs.resize(inputs.size() + (is_axis ? 0 : 1));
      inputs[input] = slot;
      inner.variables[name] = apart.input(input);
    }
    const Slots f = VectorCompiler(apart, inner).any(call.operands[0]);
    if (apart.size() > most_derived_instructions) {
      throw FormulaError("this derivative is too long to work out; take fewer", call.position);
    }
    const auto slope = [&](int part, int axis) { return apart.derivative(f[part % 3], axis % 3); };
    return each([&](int i) {
      Slot result = apart.constant(0);
      if (call.name == "grad") {
        result = slope(0, i);
      } else if (call.name == "curl") {
        const Slot first = slope(i + 2, i + 1);
        result = apart.apply(Operation::subtract, first, slope(i + 1, i + 2));
      }
      for (int axis = 0; call.name == "div" && i == 0 && axis < 3; ++axis) {
        result = apart.apply(Operation::add, result, slope(axis, axis));
      }
      return builder_.splice(apart.finish({result}), inputs);
    });
  }

  Slot complement(Slot holds) {
    return builder_.apply(Operation::subtract, builder_.constant(1), holds);
  }

  /// 1 or 0.
  Slot truth(const Term& condition) {
    using enum Operation;
    const Term& first = condition.operands[0];
    if (condition.kind == Term::Kind::both) {
      const Slot earlier = truth(first);
      return builder_.apply(when, earlier, truth(condition.operands[1]));
    }
    const bool continues = first.kind == Term::Kind::comparison;
    const Slots a = any(continues ? first.operands[1] : first);
    const Slots b = any(condition.operands[1]);
    const Slots signs =
        each([&](int i) { return builder_.apply(sign, builder_.apply(subtract, a[i], b[i])); });
    const std::string& written = condition.name;
    Slot holds = builder_.apply(sign, dot(signs, signs));
    if (written[0] == '<' || written[0] == '>') {
      const Slot lead = written[0] == '<' ? builder_.apply(negate, signs[0]) : signs[0];
      const Slot raised = builder_.apply(add, lead, builder_.constant(written.size() == 1 ? 1 : 2));
      holds = builder_.apply(floor, builder_.apply(multiply, raised, builder_.constant(0.5)));
    } else if (written == "=") {
      holds = complement(holds);
    }
    return continues ? builder_.apply(when, truth(first), holds) : holds;
  }

  Slots cases(const std::vector<Term>& operands) {
    const Slot undefined = builder_.constant(no_value);
    Slots result =
        operands.size() % 2 == 1 ? any(operands.back()) : Slots{undefined, undefined, undefined};
    for (std::size_t piece = operands.size() / 2; piece-- > 0;) {
      const Slot holds = truth(operands[2 * piece]);
      const Slots value = any(operands[2 * piece + 1]);
      result = each([&](int i) {
        const Slot chosen = builder_.apply(Operation::when, holds, value[i]);
        return builder_.apply(Operation::add, chosen,
                              builder_.apply(Operation::when, complement(holds), result[i]));
      });
    }
    return result;
  }

  TapeBuilder& builder_;
  const Scope& scope_;
  Slot zero_;
};

}  // namespace

Slots compile_vector(TapeBuilder& builder, const Term& term, const Scope& scope) {
  require_vector(term);
  Slots result = VectorCompiler(builder, scope).composite(term);
  result[2] = term.parts == 3 ? result[2] : builder.constant(0);
  return result;
}

Slot compile_through_vectors(TapeBuilder& builder, const Term& term, const Scope& scope) {
  return VectorCompiler(builder, scope).composite(term)[0];
}

}  // namespace vitrine::exhibits::maths
