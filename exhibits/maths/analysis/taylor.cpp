#include <cmath>

#include "exhibits/maths/analysis/probe.hpp"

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

/// Without rounding error such as cos(pi/2), which would be shown as 6.12e-17.
std::vector<FormulaRun> display_clean(std::string_view text, Parameters values) {
  double largest = 0;
  for (const auto& [name, value] : values) {
    largest = std::fmax(largest, std::abs(value));
  }
  for (auto& [name, value] : values) {
    value = std::abs(value) < 1e-10 * largest ? 0 : value;
  }
  return Formula(text, values).display(values);
}

}  // namespace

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
    return display_clean("z = h + p(x - a) + q(y - b)", taylor_coefficients(at));
  }
  const bool has_gradient =
      surface.form() == SurfaceForm::implicit && glm::length(at.jet.gradient) > 1e-9;
  const glm::dvec3 normal = has_gradient ? at.jet.gradient : at.normal;
  return display_clean("p(x - a) + q(y - b) + r(z - c) = 0", {{"a", at.position.x},
                                                              {"b", at.position.y},
                                                              {"c", at.position.z},
                                                              {"p", normal.x},
                                                              {"q", normal.y},
                                                              {"r", normal.z}});
}

std::vector<FormulaRun> quadratic_equation(const Probe& at) {
  return has_second_derivatives(at) ? display_clean(quadratic_polynomial, taylor_coefficients(at))
                                    : std::vector<FormulaRun>();
}

}  // namespace vitrine::exhibits::maths
