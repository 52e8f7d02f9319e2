#include "exhibits/maths/formula/compiler.hpp"

#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

Slot compile_name(TapeBuilder& builder, const Term& term, const Scope& scope) {
  if (const auto variable = scope.variables.find(term.name); variable != scope.variables.end()) {
    return variable->second;
  }
  for (const auto& [name, value] : scope.parameters) {
    if (name == term.name || standard_spelling(name) == term.name) {
      return builder.constant(value);
    }
  }
  std::string variables;
  for (const auto& [name, slot] : scope.variables) {
    variables += (variables.empty() ? ", or use only " : ", ") + name;
  }
  throw FormulaError(fmt::format("'{}' has no value; give it one{}", term.name, variables),
                     term.position);
}

Slot compile_composite(TapeBuilder& builder, std::string_view name,
                       const std::vector<Slot>& arguments) {
  using enum Operation;
  const Slot a = arguments.front();
  const Slot b = arguments.back();
  if (name == "log") {
    const Slot base = arguments.size() == 2 ? b : builder.constant(10);
    // Whole powers of the base have whole logarithms, which the quotient can miss by a bit.
    const Slot quotient = builder.apply(divide, builder.apply(ln, a), builder.apply(ln, base));
    const double whole = std::round(builder.constant_at(quotient).value_or(no_value));
    const bool exact =
        !std::isnan(whole) && builder.constant_at(a) == std::pow(*builder.constant_at(base), whole);
    return exact ? builder.constant(whole) : quotient;
  }
  if (name == "mod") {
    const Slot times = builder.apply(floor, builder.apply(divide, a, b));
    return builder.apply(subtract, a, builder.apply(multiply, b, times));
  }
  if (name == "cbrt") {
    return builder.apply(power, a, builder.constant(1.0 / 3));
  }
  if (name == "ceil") {
    return builder.apply(negate, builder.apply(floor, builder.apply(negate, a)));
  }
  if (name == "round") {
    return builder.apply(floor, builder.apply(add, a, builder.constant(0.5)));
  }
  const bool hyperbolic = name.ends_with('h');
  const Slot sine = builder.apply(hyperbolic ? sinh : sin, a);
  const Slot cosine = builder.apply(hyperbolic ? cosh : cos, a);
  return builder.apply(divide, name.starts_with("cot") ? cosine : builder.constant(1),
                       name.starts_with("sec") ? cosine : sine);
}

Slot compile_call(TapeBuilder& builder, std::string_view name, const std::vector<Slot>& arguments) {
  const Operation operation = find_function(name)->operation;
  if (operand_count(operation) == 0) {
    return compile_composite(builder, name, arguments);
  }
  Slot result = arguments[0];
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    result = builder.apply(operation, result, arguments[i]);
  }
  return arguments.size() == 1 ? builder.apply(operation, result) : result;
}

}  // namespace

Scope scope_of(TapeBuilder& builder, const Parameters& parameters,
               const std::vector<std::string>& variables) {
  Scope scope{parameters};
  for (Slot i = 0; i < variables.size(); ++i) {
    scope.variables[variables[i]] = builder.input(i);
  }
  return scope;
}

Slot compile(TapeBuilder& builder, const Term& term, const Scope& scope) {
  std::vector<Slot> operands;
  operands.reserve(term.operands.size());
  for (const Term& operand : term.operands) {
    operands.push_back(compile(builder, operand, scope));
  }
  switch (term.kind) {
    case Term::Kind::name:
      return compile_name(builder, term, scope);
    case Term::Kind::call:
      return compile_call(builder, term.name, operands);
    case Term::Kind::negate:
      return builder.apply(Operation::negate, operands[0]);
    case Term::Kind::add:
      return builder.apply(Operation::add, operands[0], operands[1]);
    case Term::Kind::subtract:
      return builder.apply(Operation::subtract, operands[0], operands[1]);
    case Term::Kind::multiply:
      return builder.apply(Operation::multiply, operands[0], operands[1]);
    case Term::Kind::divide:
      return builder.apply(Operation::divide, operands[0], operands[1]);
    case Term::Kind::power:
      return term.operands[0].kind == Term::Kind::constant && term.operands[0].name == "e"
                 ? builder.apply(Operation::exp, operands[1])
                 : builder.apply(Operation::power, operands[0], operands[1]);
    default:
      return builder.constant(term.number);
  }
}

}  // namespace vitrine::exhibits::maths
