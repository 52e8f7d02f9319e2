#include "exhibits/maths/surface_reading.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/maths/formula/shapes.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};

bool is_parametric(const Syntax& syntax) {
  return syntax.statements.size() > 1 || syntax.statements[0].sides[0].is_vector();
}

std::vector<std::string> polar_coordinates_of(const Formula& formula) {
  std::vector<std::string> names = formula.names();
  const bool has_none = is_parametric(formula.syntax()) ||
                        std::ranges::count(names, "x") + std::ranges::count(names, "y") > 0;
  std::erase_if(names, [&](const std::string& name) {
    return has_none || !is_polar_name(name) ||
           std::ranges::count(formula.syntax().polar_sliders, name) > 0;
  });
  return names;
}

/// A graph's f, or null if the statement is an equation of another kind.
const Term* height_term(const Formula& formula) {
  const std::vector<std::string> polar = polar_coordinates_of(formula);
  const auto lacks_z = [&](const Term& term) {
    return find_name(term, "z") == nullptr &&
           std::ranges::none_of(polar, [&](const std::string& name) {
             return (name == "ρ" || name == "φ") && find_name(term, name) != nullptr;
           });
  };
  const Statement& statement = formula.syntax().statements.front();
  const std::vector<Term>& sides = statement.sides;
  if (statement.relations.empty()) {
    return lacks_z(sides[0]) ? sides.data() : nullptr;
  }
  if (!statement.is_equation()) {
    throw FormulaError(
        "a surface is one equation; use one '=', and give inequalities as its domain",
        sides.back().position);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side].is_name("z") && lacks_z(sides[1 - side])) {
      return &sides[1 - side];
    }
  }
  return nullptr;
}

void refuse_axes(const Term& coordinate) {
  for (const char* name : axis_names) {
    if (const Term* use = find_name(coordinate, name)) {
      throw FormulaError(fmt::format("a coordinate cannot depend on {}; use t, or u and v", name),
                         use->position);
    }
  }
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
    refuse_axes(*terms[axis]);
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

Term position_term(const Syntax& syntax) {
  if (syntax.statements.size() == 1) {
    const Term& whole = syntax.statements[0].sides[0];
    refuse_axes(whole);
    return whole;
  }
  const std::array<const Term*, 3> terms = coordinate_terms(syntax);
  return vector_of({*terms[0], *terms[1], *terms[2]}, terms[0]->position);
}

Scope site_scope(TapeBuilder& builder, const SurfaceDefinition& definition) {
  Scope scope = scope_of(builder, definition.parameters, variables_of(form_of(definition.formula)));
  scope.first_angle = first_angle_of(definition.domain, definition.parameters);
  return scope;
}

}  // namespace

bool has_level_surfaces(const Formula& formula) {
  const Syntax& syntax = formula.syntax();
  return syntax.heading.size() == 4 && !is_parametric(syntax) &&
         syntax.statements[0].relations.empty();
}

SurfaceForm form_of(const Formula& formula) {
  const Syntax& syntax = formula.syntax();
  if (!is_parametric(syntax)) {
    return has_level_surfaces(formula) || height_term(formula) == nullptr ? SurfaceForm::implicit
                                                                          : SurfaceForm::graph;
  }
  const Term position = position_term(syntax);
  const auto uses = [&](std::string_view name) { return find_name(position, name) != nullptr; };
  if (uses("t") && !(uses("u") && uses("v"))) {
    return SurfaceForm::curve;
  }
  if (!uses("u") || !uses("v")) {
    throw FormulaError(
        "three formulas need t for a curve, or both u and v for a surface; use those",
        position.position);
  }
  return SurfaceForm::parametric;
}

std::vector<std::string> parameters_of(const Formula& formula) {
  const std::vector<std::string> variables = variables_of(form_of(formula));
  const std::vector<std::string> polar = polar_coordinates_of(formula);
  std::vector<std::string> names = formula.names();
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(variables, name) + std::ranges::count(axis_names, name) +
               std::ranges::count(polar, name) >
           0;
  });
  return names;
}

Term meaning_of(const Formula& formula) {
  const SurfaceForm form = form_of(formula);
  const std::vector<Term>& sides = formula.syntax().statements[0].sides;
  if (form == SurfaceForm::implicit) {
    return sides.size() == 1 ? sides[0] : combined(Term::Kind::subtract, sides[0], sides[1]);
  }
  return form == SurfaceForm::graph ? *height_term(formula) : position_term(formula.syntax());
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
  std::vector coordinates{coordinate_function(0), coordinate_function(1), coordinate_function(2)};
  if (form == SurfaceForm::implicit) {
    return coordinates;
  }
  TapeBuilder builder;
  const Scope scope = site_scope(builder, definition);
  const Term meaning = meaning_of(definition.formula);
  if (form == SurfaceForm::graph) {
    coordinates[2] = Function(builder.finish({compile(builder, meaning, scope)}));
  } else {
    std::ranges::transform(compile_vector(builder, meaning, scope), coordinates.begin(),
                           [&](Slot slot) { return Function(builder.finish({slot})); });
  }
  return coordinates;
}

std::vector<Function> compile_domain(const SurfaceDefinition& definition,
                                     const std::vector<Function>& coordinates) {
  TapeBuilder builder;
  Scope scope = site_scope(builder, definition);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    scope.variables[axis_names[axis]] = builder.splice(coordinates[axis].tape());
  }
  return compile_inequalities(builder, scope, definition.domain);
}

Function compile_difference(const SurfaceDefinition& definition) {
  TapeBuilder builder;
  const Scope scope = site_scope(builder, definition);
  return Function(builder.finish({compile(builder, meaning_of(definition.formula), scope)}));
}

std::optional<CartesianEquation> compile_polar_equation(const SurfaceDefinition& definition) {
  const Statement& statement = definition.formula.syntax().statements[0];
  if (!statement.is_equation() || polar_coordinates_of(definition.formula).empty()) {
    return std::nullopt;
  }
  TapeBuilder builder;
  return compile_cartesian(builder, site_scope(builder, definition), statement.sides[0],
                           statement.sides[1]);
}

}  // namespace vitrine::exhibits::maths
