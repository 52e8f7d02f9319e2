#include "exhibits/maths/formula/compiler.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/formula/polar.hpp"
#include "exhibits/maths/formula/shapes.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

Slot compile_name(TapeBuilder& builder, const Term& term, const Scope& scope) {
  if (const auto variable = scope.variables.find(term.name); variable != scope.variables.end()) {
    return variable->second;
  }
  if (const std::optional<double> value = parameter_value(scope.parameters, term.name)) {
    return builder.constant(*value);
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

std::optional<double> parameter_value(const Parameters& parameters, std::string_view name) {
  for (const auto& [declared, value] : parameters) {
    if (declared == name || standard_spelling(declared) == name) {
      return value;
    }
  }
  return std::nullopt;
}

Radial compile_radial(TapeBuilder& builder, const Term& term, const Scope& scope) {
  require_number(term);
  if (term.kind == Term::Kind::object) {
    return compile_radial(builder, term.operands[0], scope);
  }
  if (term.kind > Term::Kind::power ||
      (term.kind == Term::Kind::call && term.operands[0].is_vector())) {
    return {compile_through_vectors(builder, term, scope)};
  }
  const PolarAlgebra polar(builder, scope);
  if (const std::optional<Radial> coordinate = polar.read(term)) {
    return *coordinate;
  }
  std::vector<Radial> operands;
  operands.reserve(term.operands.size());
  for (const Term& operand : term.operands) {
    operands.push_back(compile_radial(builder, operand, scope));
  }
  switch (term.kind) {
    case Term::Kind::name:
      return {compile_name(builder, term, scope)};
    case Term::Kind::call: {
      std::vector<Slot> arguments(operands.size());
      std::ranges::transform(operands, arguments.begin(),
                             [&](const Radial& operand) { return polar.value(operand); });
      return {compile_call(builder, term.name, arguments)};
    }
    case Term::Kind::negate:
      return {builder.apply(Operation::negate, operands[0].factor), operands[0].r, operands[0].rho};
    case Term::Kind::add:
      return polar.sum(Operation::add, operands[0], operands[1]);
    case Term::Kind::subtract:
      return polar.sum(Operation::subtract, operands[0], operands[1]);
    case Term::Kind::multiply:
      return polar.product(Operation::multiply, operands[0], operands[1]);
    case Term::Kind::divide:
      return polar.product(Operation::divide, operands[0], operands[1]);
    case Term::Kind::power:
      return term.operands[0].kind == Term::Kind::constant && term.operands[0].name == "e"
                 ? Radial{builder.apply(Operation::exp, polar.value(operands[1]))}
                 : polar.power(operands[0], polar.value(operands[1]));
    default:
      return {builder.constant(term.number)};
  }
}

Slot compile(TapeBuilder& builder, const Term& term, const Scope& scope) {
  return PolarAlgebra(builder, scope).value(compile_radial(builder, term, scope));
}

}  // namespace vitrine::exhibits::maths
