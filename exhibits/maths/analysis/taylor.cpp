#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/maths/formula/syntax.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::string_view quadratic_polynomial =
    "z = h + p(x - a) + q(y - b) + r(x - a)^2 + s(x - a)(y - b) + k(y - b)^2";

Parameters taylor_coefficients(const Probe& at) {
  const Jet& jet = at.jet;
  return {{"a", at.position.x},     {"b", at.position.y},        {"h", jet.value},
          {"p", jet.gradient.x},    {"q", jet.gradient.y},       {"r", jet.hessian[0][0] / 2},
          {"s", jet.hessian[0][1]}, {"k", jet.hessian[1][1] / 2}};
}

bool has_second_derivatives(const Probe& at) {
  return at.tangency == Tangency::plane &&
         std::isfinite(glm::determinant(glm::dmat2(at.jet.hessian)));
}

double to_digits(double value, int digits) {
  const std::string text = fmt::format("{:.{}e}", value, digits - 1);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// With one precision throughout, and without rounding error such as cos(pi/2).
std::vector<FormulaRun> display_clean(std::string_view text, Parameters values, const Probe& at) {
  double largest = 0;
  for (const auto& [name, value] : values) {
    largest = std::fmax(largest, std::abs(value));
  }
  for (auto& [name, value] : values) {
    value = std::abs(value) < 1e-10 * largest ? 0 : to_digits(value, digits_at(at));
  }
  Syntax syntax = Formula(text, values).syntax();
  for (Term& side : syntax.statements[0].sides) {
    side = substituted(side, values);
  }
  return write_out(syntax, Notation::typeset);
}

}  // namespace

int digits_at(const Probe& at) {
  const auto is_exact_in = [&](int digits) {
    return std::ranges::all_of(std::array{at.position.x, at.position.y}, [&](double value) {
      return std::abs(to_digits(value, digits) - value) <= 1e-12 * std::abs(value) + 1e-15;
    });
  };
  const double widest = std::fmax(std::abs(at.position.x), std::abs(at.position.y));
  const double largest = std::fmax(std::abs(at.position.z), glm::length(at.jet.gradient));
  const bool three_will_do = is_exact_in(3) || (!is_exact_in(6) && widest < 10);
  return three_will_do && widest < 1000 && !(largest >= 1000) ? 3 : 6;
}

std::optional<Surface> quadratic_approximation(const Surface& graph, const glm::dvec2& about,
                                               std::optional<double> radius) {
  const Probe at = probe(graph, {about, 0});
  if (graph.form() != SurfaceForm::graph || !has_second_derivatives(at)) {
    return std::nullopt;
  }
  const Region& box = graph.box();
  SurfaceDefinition definition{Formula(quadratic_polynomial),
                               taylor_coefficients(at),
                               {box.along(0), box.along(1), box.along(2)},
                               {},
                               graph.resolution()};
  if (radius) {
    definition.parameters.insert({{"m", *radius * box.size().x}, {"n", *radius * box.size().y}});
    definition.domain.emplace_back("((x - a)/m)^2 + ((y - b)/n)^2 <= 1");
  }
  return Surface(definition);
}

std::vector<FormulaRun> tangent_plane_equation(const Surface& surface, const Probe& at) {
  if (at.tangency != Tangency::plane || surface.form() == SurfaceForm::curve) {
    return {};
  }
  if (surface.form() == SurfaceForm::graph) {
    return display_clean("z = h + p(x - a) + q(y - b)", taylor_coefficients(at), at);
  }
  const bool has_gradient =
      surface.form() == SurfaceForm::implicit && glm::length(at.jet.gradient) > 1e-9;
  glm::dvec3 normal = has_gradient ? at.jet.gradient : at.normal;
  if (surface.form() == SurfaceForm::implicit && !has_gradient) {
    normal /= std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)});
    // It is a limit, taken a little way off.
    normal = glm::mix(normal, glm::dvec3(0), glm::lessThan(glm::abs(normal), glm::dvec3(1e-4)));
  }
  return display_clean("p(x - a) + q(y - b) + r(z - c) = 0",
                       {{"a", at.position.x},
                        {"b", at.position.y},
                        {"c", at.position.z},
                        {"p", normal.x},
                        {"q", normal.y},
                        {"r", normal.z}},
                       at);
}

std::vector<FormulaRun> quadratic_equation(const Probe& at) {
  return has_second_derivatives(at)
             ? display_clean(quadratic_polynomial, taylor_coefficients(at), at)
             : std::vector<FormulaRun>();
}

}  // namespace vitrine::exhibits::maths
