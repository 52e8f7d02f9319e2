#include "exhibits/maths/analysis/constraint.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/plot/sets/tracing.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_tagged_extrema = 8;
constexpr std::size_t most_marked_extrema = 32;
constexpr int veil_resolution = 40;  // there are up to four, and they follow a slider
constexpr std::array constraint_rgb{axis_rgb[1], axis_rgb[2]};

std::vector<maths::Formula> constraint_formulas(const SurfaceSpec& spec) {
  return spec.constraints.empty() && spec.constraint ? std::vector{*spec.constraint}
                                                     : spec.constraints;
}

void say_constraints(const OverlayContext& input, const Pen& pen) {
  const std::string words = input.spec.prompts("On {constraint}", "\n");
  const std::size_t slot = std::min(words.find('\n'), words.size());
  RichText heading = notation(words.substr(0, slot));
  for (std::size_t i = 0; const maths::Formula& formula : constraint_formulas(input.spec)) {
    heading.push_back({fmt::format("{}${}{}$", i == 0 ? "" : ", ",
                                   formula.latex(parameters_in(input.spec, input.state)),
                                   formula.text().find('=') == std::string::npos ? " = 0" : ""),
                       {.color = render::srgb(constraint_rgb[i % 2])}});
    ++i;
  }
  heading.push_back({words.substr(std::min(slot + 1, words.size())), {}});
  pen.say(std::move(heading));
}

void show_multipliers(const OverlayContext& input, const Pen& pen,
                      const std::vector<maths::LagrangePoint>& points) {
  using enum maths::MultiplierFault;
  const Prompts& prompts = input.spec.prompts;
  const auto is_extreme = [](const maths::LagrangePoint& point) {
    return point.least || point.greatest;
  };
  const auto extremes = static_cast<std::size_t>(std::ranges::count_if(points, is_extreme));
  for (const maths::LagrangePoint& point : points) {
    if (points.size() > most_marked_extrema || !pen.frame().box().contains(point.position)) {
      continue;
    }
    pen.sketch().rests.push_back(point.position);
    const glm::vec3 at = pen.frame().position(point.position);
    pen.bead(at, 0.04F, glm::vec4(1));
    if ((is_extreme(point) ? extremes : points.size()) <= most_tagged_extrema) {
      const std::string second = std::isnan(point.second_multiplier)
                                     ? ""
                                     : ",\\ \\mu = " + shown_number(point.second_multiplier);
      pen.tag(at,
              notation(point.fault == none ? fmt::format("$\\lambda = {}{}$",
                                                         shown_number(point.multiplier), second)
                                           : prompts("no $λ$")),
              1.6F);
    }
  }
  const auto say_if = [&](maths::MultiplierFault fault, const std::string& words) {
    if (std::ranges::count(points, fault, &maths::LagrangePoint::fault) > 0) {
      pen.say(notation(words));
    }
  };
  say_if(zero_gradient, prompts("Where $∇g = 0$ there is no multiplier."));
  say_if(parallel_gradients, prompts("Where $∇g$ and $∇h$ are parallel there are no multipliers."));
  say_if(corner, prompts("At a corner or an end there is no multiplier."));
}

/// The constraints, the curve in which two meet, and the levels of f that touch them.
void draw_in_space(const OverlayContext& input, const Pen& pen,
                   const std::vector<maths::Function>& constraints, const maths::Extrema& found) {
  const maths::Surface& surface = input.surface;
  const bool is_curve = constraints.size() > 1;
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    draw_veil(input, pen, {constraints[i], surface.conditions(), surface.box(), veil_resolution},
              render::srgb(constraint_rgb[i % 2], is_curve ? 0.18F : 0.4F));
  }
  if (is_curve) {
    maths::Domain curve{3,           surface.box(),        maths::plain_coordinates(),
                        constraints, surface.conditions(), surface.box()};
    maths::trace_guides(curve, input.jobs);
    pen.curves({curve.guides}, 1.3F * bold_line, glm::vec4(1));
  }
  for (const bool least : {true, false}) {
    const std::optional<maths::Extreme>& extreme = least ? found.least : found.greatest;
    if (!extreme || found.constant) {
      continue;
    }
    const maths::Function level = surface.level_surface(extreme->value).function();
    draw_veil(input, pen, {level, surface.conditions(), surface.box(), veil_resolution},
              render::srgb(least ? least_rgb : greatest_rgb, is_curve ? 0.1F : 0.16F));
    const glm::dvec3 point = extreme->points.back();
    const glm::vec3 at = pen.frame().position(point);
    const auto draw_slope = [&](const maths::Function& function, float length, std::uint32_t rgb,
                                const char* name) {
      const glm::vec3 arrow = length * pen.frame().normal(function.jet(point).gradient);
      if (arrow != glm::vec3(0)) {
        pen.arrow(at, arrow, render::srgb(rgb));
        pen.tag(at + 1.15F * arrow, notation(name, render::srgb(rgb)), 0);
      }
    };
    draw_slope(surface.levelled(), 0.7F, gradient_rgb, "$\\nabla f$");
    for (std::size_t i = 0; i < constraints.size(); ++i) {
      draw_slope(constraints[i], 0.4F, constraint_rgb[i % 2],
                 i == 0 ? "$\\nabla g$" : "$\\nabla h$");
    }
  }
}

}  // namespace

std::vector<maths::Function> constraints_of(const SurfaceSpec& spec, const SurfaceState& state) {
  if (state.form == maths::SurfaceForm::graph && spec.constraint) {
    return {constraint_of(spec, state)};
  }
  std::vector<maths::Function> functions;
  for (const maths::Formula& formula : constraint_formulas(spec)) {
    functions.emplace_back(formula, parameters_in(spec, state));
  }
  return functions;
}

void draw_constraint(const OverlayContext& input, const Pen& pen) {
  const std::vector<maths::Function> constraints = constraints_of(input.spec, input.state);
  const maths::ConstrainedExtrema found = maths::solve_lagrange(input.surface, constraints);
  if (input.is_graph()) {
    const glm::vec4 color = render::srgb(constraint_rgb[0]);
    pen.curves(found.curve, 1.3F * bold_line, color);
    pen.curves_on_floor(found.curve, 0.7F * bold_line, color);
    pen.sketch().track = found.curve;
  } else {
    draw_in_space(input, pen, constraints, found.extrema);
  }
  say_constraints(input, pen);
  show_extremes(input, pen, found.extrema);
  show_multipliers(input, pen, found.points);
}

void draw_constraint_gradients(const OverlayContext& input, const Pen& pen) {
  if (input.probe.tangency != maths::Tangency::plane) {
    return;
  }
  const PlotFrame& frame = pen.frame();
  const glm::dvec3 point = input.probe.position;
  const glm::dvec3 of_f(glm::dvec2(input.probe.jet.gradient), 0);
  const maths::Function constraint = constraint_of(input.spec, input.state);
  const glm::dvec3 of_g(glm::dvec2(constraint.jet(point).gradient), 0);
  const glm::vec3 foot =
      frame.position({point.x, point.y, frame.is_map() ? frame.box().max.z : frame.box().min.z});
  const auto draw = [&](const glm::dvec3& gradient, std::uint32_t rgb, std::string_view name) {
    const glm::vec4 color = render::srgb(rgb);
    const glm::vec3 arrow = gradient_arrow(gradient, input.usual_slope(), frame);
    pen.arrow(foot, arrow, color);
    pen.tag(foot + arrow + 0.12F * frame.normal(gradient),
            notation(fmt::format("$∇{}$", name), color), 0);
    pen.say(notation(fmt::format("$∇{} = {}$", name, shown_tuple(gradient, 2, input.usual_slope())),
                     color));
  };
  if (!input.state.shows(Overlay::gradient)) {
    draw(of_f, gradient_rgb, "f");
  }
  if (!maths::steady_gradient(constraint, {point.x, point.y, 0}, input.surface.sites())) {
    return;
  }
  draw(of_g, axis_rgb[1], "g");
  const double lengths = glm::length(of_f) * glm::length(of_g);
  if (!maths::has_zero_gradient(constraint, {point.x, point.y, 0}, input.surface.sites()) &&
      glm::length(glm::cross(of_f, of_g)) <= 1e-6 * lengths) {
    pen.say(
        notation(input.spec.prompts("Parallel: $∇f = λ∇g$ with $λ = {value}$",
                                    shown_number(glm::dot(of_f, of_g) / glm::dot(of_g, of_g)))));
  }
}

}  // namespace vitrine::exhibits
