#include "exhibits/maths/surface_reading.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/maths/formula/compiler.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};

/// A graph's f, or null if the statement is an equation of another kind.
const Term* height_term(const Syntax& syntax) {
  const Statement& statement = syntax.statements.front();
  const std::vector<Term>& sides = statement.sides;
  if (statement.relations.empty()) {
    return find_name(sides[0], "z") == nullptr ? sides.data() : nullptr;
  }
  if (!statement.is_equation()) {
    throw FormulaError(
        "a surface is one equation; use one '=', and give inequalities as its domain",
        sides.back().position);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side].is_name("z") && find_name(sides[1 - side], "z") == nullptr) {
      return &sides[1 - side];
    }
  }
  return nullptr;
}

std::array<const Term*, 3> coordinate_terms(const Syntax& syntax) {
  const std::vector<Statement>& statements = syntax.statements;
  if (statements.size() != 3) {
    throw FormulaError(
        "a list needs three formulas, as in (cos t, sin t, t); write decimals with a point",
        statements.back().sides[0].position);
  }
  std::array<const Term*, 3> terms{};
  for (std::size_t i = 0; i < 3; ++i) {
    const Statement& statement = statements[i];
    std::size_t axis = statement.relations.empty() ? i : terms.size();
    for (std::size_t named = 0; named < 3; ++named) {
      axis =
          statement.is_equation() && statement.sides[0].is_name(axis_names[named]) ? named : axis;
    }
    if (axis == terms.size() || terms[axis] != nullptr) {
      throw FormulaError("each coordinate must be given once; write x = ..., y = ..., z = ...",
                         statement.sides[0].position);
    }
    terms[axis] = &statement.sides.back();
    for (const char* name : axis_names) {
      if (const Term* use = find_name(*terms[axis], name)) {
        throw FormulaError(fmt::format("a coordinate cannot depend on {}; use t, or u and v", name),
                           use->position);
      }
    }
  }
  return terms;
}

std::vector<std::string> variables_of(SurfaceForm form) {
  switch (form) {
    case SurfaceForm::graph:
      return {"x", "y"};
    case SurfaceForm::parametric:
      return {"u", "v"};
    case SurfaceForm::curve:
      return {"t"};
    default:
      return {"x", "y", "z"};
  }
}

Function compile_term(const Term& term, const SurfaceDefinition& definition, SurfaceForm form) {
  TapeBuilder builder;
  const Scope scope = scope_of(builder, definition.parameters, variables_of(form));
  return Function(builder.finish({compile(builder, term, scope)}));
}

void compile_inequalities(TapeBuilder& builder, const Scope& scope, const Statement& statement,
                          std::vector<Function>& conditions) {
  if (statement.relations.empty() || std::ranges::count(statement.relations, Relation::equal) > 0) {
    throw FormulaError("a domain is an inequality; write it like x^2 + y^2 <= 4 or 0 <= y <= x",
                       statement.sides.back().position);
  }
  for (std::size_t i = 0; i < statement.relations.size(); ++i) {
    Slot lesser = compile(builder, statement.sides[i], scope);
    Slot greater = compile(builder, statement.sides[i + 1], scope);
    if (statement.relations[i] >= Relation::greater) {
      std::swap(lesser, greater);
    }
    conditions.emplace_back(builder.finish({builder.apply(Operation::subtract, lesser, greater)}));
  }
}

}  // namespace

SurfaceForm form_of(const Formula& formula) {
  const Syntax& syntax = formula.syntax();
  if (syntax.statements.size() == 1) {
    return height_term(syntax) != nullptr ? SurfaceForm::graph : SurfaceForm::implicit;
  }
  const std::array<const Term*, 3> terms = coordinate_terms(syntax);
  const auto uses = [&](std::string_view name) {
    return std::ranges::any_of(terms,
                               [&](const Term* term) { return find_name(*term, name) != nullptr; });
  };
  if (uses("t") && !(uses("u") && uses("v"))) {
    return SurfaceForm::curve;
  }
  if (!uses("u") || !uses("v")) {
    throw FormulaError(
        "three formulas need t for a curve, or both u and v for a surface; use those",
        terms[0]->position);
  }
  return SurfaceForm::parametric;
}

std::vector<std::string> parameters_of(const Formula& formula) {
  const std::vector<std::string> variables = variables_of(form_of(formula));
  std::vector<std::string> names = formula.names();
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(variables, name) + std::ranges::count(axis_names, name) > 0;
  });
  return names;
}

Function coordinate_function(int axis) {
  TapeBuilder builder;
  return Function(builder.finish({builder.input(axis)}));
}

Function lowered_by(const Function& function, double level) {
  TapeBuilder builder;
  const Slot value = builder.splice(function.tape());
  return Function(
      builder.finish({builder.apply(Operation::subtract, value, builder.constant(level))}));
}

std::vector<Function> compile_coordinates(const SurfaceDefinition& definition) {
  const SurfaceForm form = form_of(definition.formula);
  const Syntax& syntax = definition.formula.syntax();
  std::vector coordinates{coordinate_function(0), coordinate_function(1), coordinate_function(2)};
  if (form == SurfaceForm::graph) {
    coordinates[2] = compile_term(*height_term(syntax), definition, form);
  } else if (form != SurfaceForm::implicit) {
    std::ranges::transform(coordinate_terms(syntax), coordinates.begin(),
                           [&](const Term* term) { return compile_term(*term, definition, form); });
  }
  return coordinates;
}

std::vector<Function> compile_domain(const SurfaceDefinition& definition,
                                     const std::vector<Function>& coordinates) {
  TapeBuilder builder;
  Scope scope = scope_of(builder, definition.parameters, variables_of(form_of(definition.formula)));
  for (std::size_t axis = 0; axis < 3; ++axis) {
    scope.variables[axis_names[axis]] = builder.splice(coordinates[axis].tape());
  }
  std::vector<Function> conditions;
  for (std::size_t i = 0; i < definition.domain.size(); ++i) {
    try {
      for (const Statement& statement : definition.domain[i].syntax().statements) {
        compile_inequalities(builder, scope, statement, conditions);
      }
    } catch (const FormulaError& error) {
      throw DomainError(error, i);
    }
  }
  return conditions;
}

}  // namespace vitrine::exhibits::maths
