#include "exhibits/maths/formula/relations.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "exhibits/maths/formula/polar.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr double straight_angle = std::numbers::pi;
constexpr double angle_rounding = 1e-12;

struct Inequality {
  const Term* lesser;
  const Term* greater;
  std::size_t index;  // of its formula
};

std::vector<Inequality> links_of(std::span<const Formula> inequalities) {
  std::vector<Inequality> links;
  for (std::size_t index = 0; index < inequalities.size(); ++index) {
    for (const auto& [sides, relations] : inequalities[index].syntax().statements) {
      if (relations.empty() || std::ranges::count(relations, Relation::equal) > 0) {
        throw DomainError({"an inequality is wanted here; write it like x^2 + y^2 <= 4 or "
                           "0 <= y <= x",
                           sides.back().position},
                          index);
      }
      for (std::size_t i = 0; i < relations.size(); ++i) {
        const std::size_t swapped = relations[i] >= Relation::greater ? 1 : 0;
        links.push_back({&sides[i + swapped], &sides[i + 1 - swapped], index});
      }
    }
  }
  return links;
}

std::optional<double> fixed_value(const Term& term, const Parameters& parameters) {
  std::vector<std::string> names;
  collect_names(term, names);
  if (!std::ranges::all_of(names, [&](const std::string& name) {
        return parameter_value(parameters, name).has_value();
      })) {
    return std::nullopt;
  }
  TapeBuilder builder;
  return builder.constant_at(compile(builder, term, {parameters}));
}

/// Takes out the links that hold θ between constants.
std::optional<Range> take_wedge(std::vector<Inequality>& links, const Parameters& parameters) {
  if (parameter_value(parameters, "θ")) {
    return std::nullopt;
  }
  Range wedge{-infinity, infinity};
  const std::size_t taken = std::erase_if(links, [&](const Inequality& link) {
    const bool is_upper = link.lesser->is_name("θ");
    const std::optional<double> bound =
        is_upper || link.greater->is_name("θ")
            ? fixed_value(is_upper ? *link.greater : *link.lesser, parameters)
            : std::nullopt;
    if (bound && is_upper) {
      wedge.max = std::min(wedge.max, *bound);
    } else if (bound) {
      wedge.min = std::max(wedge.min, *bound);
    }
    return bound.has_value();
  });
  if (wedge.min == -infinity) {
    wedge.min = wedge.max < 0 ? -straight_angle : 0;
  }
  if (wedge.max == infinity) {
    wedge.max = wedge.min < 0 ? straight_angle : 2 * straight_angle;
  }
  return taken > 0 ? std::optional(wedge) : std::nullopt;
}

std::vector<Slot> wedge_conditions(TapeBuilder& builder, const Scope& scope, const Range& wedge) {
  const double width = wedge.max - wedge.min;
  if (width >= 2 * straight_angle - angle_rounding) {
    return {};
  }
  if (width <= 0) {
    return {builder.constant(1)};
  }
  const PolarAlgebra polar(builder, scope);
  const Slot before = builder.apply(Operation::negate, polar.turned(wedge.min)[1]);
  const Slot after = polar.turned(wedge.max)[1];
  if (std::abs(width - straight_angle) < angle_rounding) {
    return {before};
  }
  if (width < straight_angle) {
    return {before, after};
  }
  return {builder.apply(Operation::min, before, after)};
}

/// Has the sign of left minus right. It is a constant where that cannot change, as in `0 <= r`.
Slot signed_difference(TapeBuilder& builder, const Scope& scope, const Term& left,
                       const Term& right) {
  const PolarAlgebra polar(builder, scope);
  Radial a = compile_radial(builder, left, scope);
  Radial b = compile_radial(builder, right, scope);
  for (const bool swapped : {false, true}) {
    const Term& side = swapped ? right : left;
    const Radial& other = swapped ? a : b;
    const double bound =
        other.is_plain() ? builder.constant_at(other.factor).value_or(no_value) : no_value;
    if (polar.is_coordinate(side, "φ") && !std::isnan(bound)) {
      const Slot past = bound <= 0 || bound >= straight_angle - angle_rounding
                            ? builder.constant(bound <= 0 ? 1 : -1)
                            : polar.past_cone(bound);
      return swapped ? builder.apply(Operation::negate, past) : past;
    }
    if ((polar.is_coordinate(side, "r") || polar.is_coordinate(side, "ρ")) && bound >= 0) {
      a = polar.power(a, builder.constant(2));
      b = polar.power(b, builder.constant(2));
      if (bound == 0) {
        return builder.constant(swapped ? -1 : 1);
      }
      break;
    }
  }
  return polar.sum(Operation::subtract, a, b).factor;
}

}  // namespace

std::vector<Function> compile_inequalities(TapeBuilder& builder, Scope scope,
                                           std::span<const Formula> inequalities) {
  std::vector<Inequality> links = links_of(inequalities);
  std::vector<Slot> excesses;
  if (const std::optional<Range> wedge = take_wedge(links, scope.parameters)) {
    scope.first_angle = wedge->min;
    excesses = wedge_conditions(builder, scope, *wedge);
  }
  for (const Inequality& link : links) {
    try {
      const Slot excess = signed_difference(builder, scope, *link.lesser, *link.greater);
      const bool always_holds = builder.constant_at(excess).value_or(1) <= 0;
      if (!always_holds && std::ranges::count(excesses, excess) == 0) {
        excesses.push_back(excess);
      }
    } catch (const FormulaError& error) {
      throw DomainError(error, link.index);
    }
  }
  std::vector<Function> conditions;
  conditions.reserve(excesses.size());
  for (const Slot excess : excesses) {
    conditions.emplace_back(builder.finish({excess}));
  }
  return conditions;
}

double first_angle_of(std::span<const Formula> inequalities, const Parameters& parameters) {
  std::vector<Inequality> links = links_of(inequalities);
  return take_wedge(links, parameters).value_or(Range{}).min;
}

CartesianEquation compile_cartesian(TapeBuilder& builder, const Scope& scope, const Term& left,
                                    const Term& right) {
  using enum Operation;
  const PolarAlgebra polar(builder, scope);
  const auto function = [&](Slot slot) { return Function(builder.finish({slot})); };
  Slot difference = signed_difference(builder, scope, left, right);
  for (const bool swapped : {false, true}) {
    const Term& side = swapped ? right : left;
    const std::optional<double> angle = fixed_value(swapped ? left : right, scope.parameters);
    if (angle && polar.is_coordinate(side, "θ")) {
      const auto [along, across] = polar.turned(*angle);
      const Function plane = function(swapped ? builder.apply(negate, across) : across);
      return {plane, plane, {function(builder.apply(negate, along))}};
    }
    if (angle && polar.is_coordinate(side, "φ") && !builder.constant_at(difference) &&
        std::abs(std::cos(*angle)) > angle_rounding) {
      const Slot radius =
          builder.apply(multiply, scope.variables.at("z"), builder.constant(std::tan(*angle)));
      const Slot cone = builder.apply(subtract, polar.value({builder.constant(1), 2}),
                                      builder.apply(square, radius));
      return {function(difference), function(cone), {function(builder.apply(negate, radius))}};
    }
  }
  if (builder.constant_at(difference)) {  // as in r = 0, whose zeros are in what was taken out
    const Radial whole = polar.sum(subtract, compile_radial(builder, left, scope),
                                   compile_radial(builder, right, scope));
    difference = polar.value(whole);
  }
  return {function(difference), function(difference), {}};
}

}  // namespace vitrine::exhibits::maths
