#include <algorithm>

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/maths/analysis/critical_points.hpp"
#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/maths/analysis/sections.hpp"
#include "exhibits/maths/analysis/ticks.hpp"
#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

std::string place_of(const glm::dvec3& point) {
  const glm::dvec3 rounded = glm::round(point * 1000.0) / 1000.0;
  return "(" + display_number(rounded.x) + ", " + display_number(rounded.y) + ")";
}

std::string critical_summary(const char* text, const Ranges& ranges = {}) {
  const CriticalSet set = find_critical_points(surface_of(text, ranges));
  std::string summary;
  for (const CriticalPoint& point : set.points) {
    summary.append(name_of(point.type)).append(place_of(point.position)).append(" ");
  }
  for (const CriticalCurve& curve : set.curves) {
    summary += "curve of " + display_number(length_of(curve.lines), 2) + " ";
  }
  return summary + (set.flat_regions.empty() ? "" : "flat");
}

std::string lagrange_summary(const char* graph, const char* constraint) {
  const auto found = find_constrained_extrema(surface_of(graph), Function(Formula(constraint)));
  std::string summary = found.constant ? "constant" : "";
  for (const LagrangePoint& point : found.points) {
    summary += point.least ? "least" : point.greatest ? "greatest" : "";
    summary += place_of(point.position) + " λ=" + display_number(point.multiplier) + " ";
  }
  return summary;
}

}  // namespace

TEST_CASE("a probe tells undefined from no tangent plane") {
  const auto at = [](const char* text, const glm::dvec3& site) {
    return probe(surface_of(text), site).tangency;
  };
  const glm::dvec3 origin(0);
  CHECK(at("sin(x^2+y^2)/(x^2+y^2)", origin) == Tangency::undefined);
  CHECK(at("sqrt(1-x^2-y^2)", {1, 1, 0}) == Tangency::undefined);
  CHECK(at("sqrt(1-x^2-y^2)", {1, 0, 0}) == Tangency::vertical);
  CHECK(at("x^(1/3)", origin) == Tangency::vertical);
  for (const char* text : {"sqrt(x^2+y^2)", "|x|", "floor(x)", "x^2+y^2=z^2", "xy=0",
                           "|x|+|y|+|z-1|=1", "(v cos u, v sin u, v)", "(t^2, t^3, 0)"}) {
    CAPTURE(text);
    CHECK(at(text, origin) == Tangency::corner);
  }
  for (const char* text :
       {"|x|^3", "x|x|", "cos(sqrt(x^2+y^2))", "x^2=0", "(cos u sin v, sin u sin v, cos v)"}) {
    CAPTURE(text);
    CHECK(at(text, origin) == Tangency::plane);
  }
}

TEST_CASE("tangent planes and quadratic approximations") {
  const Surface bowl = surface_of("x^2 + y^2");
  CHECK(flattened(tangent_plane_equation(bowl, probe(bowl, {1, -2, 0}))) ==
        "z = 5 + 2(x − 1) − 4(y + 2)");
  const Surface ball = surface_of("x^2+y^2+z^2=1");
  CHECK(flattened(tangent_plane_equation(ball, probe(ball, {0, 0, 1}))) == "2(z − 1) = 0");
  CHECK(glm::distance(project_onto_surface(ball, {1, 1, 1}).value(),
                      glm::dvec3(std::sqrt(1.0 / 3))) < 1e-9);
  CHECK_FALSE(project_onto_surface(surface_of("x^2+y^2+z^2=-1"), {1, 1, 1}));
  const Surface wave = surface_of("cos x + x y");
  CHECK(flattened(quadratic_equation(probe(wave, glm::dvec3(0)))) == "z = 1 − 0.5x^{2} + xy");
  CHECK(quadratic_approximation(wave, {0, 0})->function()({2, 1, 0}) == 1);
  CHECK(area_of(meshed(*quadratic_approximation(wave, {0, 0}, 0.25)).mesh, true) ==
        close_to(half_turn, 0.01));
  CHECK_FALSE(quadratic_approximation(surface_of("x|x|"), {0, 0}));
}

TEST_CASE("level curves") {
  for (const double level : {-1, 1}) {
    const Curves hyperbola = level_curves(surface_of("x^2-y^2"), level);
    REQUIRE(hyperbola.lines.size() == 2);
    CHECK(std::ranges::all_of(hyperbola.lines[0], [&](auto p) {
      return std::abs(p.x * p.x - p.y * p.y - level) < 1e-8 && p.z == level;
    }));
  }
  for (const auto& [text, crossing] :
       {std::pair{"x^2-y^2", glm::dvec3(0)}, {"(x-0.31)^2-2(y+0.17)^2", {0.31, -0.17, 0}}}) {
    const Curves cross = level_curves(surface_of(text), 0);
    CHECK(cross.lines.size() == 4);
    for (const Polyline& line : cross.lines) {
      CHECK(std::min(glm::distance(line.front(), crossing), glm::distance(line.back(), crossing)) <
            1e-9);
    }
  }
  CHECK(length_of(level_curves(surface_of("x^2-y^2"), 0).lines) ==
        close_to(8 * std::sqrt(2), 1e-6));
  CHECK(level_curves(surface_of("x^2+y^2"), 0).points == std::vector{glm::dvec3(0)});
  CHECK(level_curves(surface_of("1-sqrt(x^2+y^2)"), 1).points.size() == 1);
  CHECK(level_curves(surface_of("1/x"), 0).lines.empty());
  CHECK(length_of(level_curves(surface_of("sin x"), 1).lines) == close_to(4, 0.1));
  CHECK(length_of(level_curves(surface_of("sqrt(1-x^2-y^2)"), 0).lines) ==
        close_to(2 * half_turn, 0.01));
}

TEST_CASE("cross-sections and level surfaces") {
  for (const char* sphere : {"x^2+y^2+z^2=1", "(cos u sin(v/2), sin u sin(v/2), cos(v/2))"}) {
    for (int axis = 0; axis < 3; ++axis) {
      CHECK(length_of(cross_section(surface_of(sphere), axis, 0.6).lines) ==
            close_to(1.6 * half_turn, 0.01));
    }
  }
  CHECK(cross_section(surface_of("x^2+y^2+z^2=1"), 1, 1).points ==
        std::vector{glm::dvec3(0, 1, 0)});
  CHECK(cross_section(surface_of("1/(xy)"), 1, 1).lines.size() == 2);
  CHECK(length_of(cross_section(surface_of("sqrt(1-x^2-y^2)"), 0, 0).lines) ==
        close_to(half_turn, 0.01));
  CHECK(cross_section(surface_of("(cos t, sin t, t)"), 0, 0).points.size() == 2);
  CHECK(surface_of("x^2+y^2-z^2").level_surface(-1).quadric()->kind ==
        QuadricKind::hyperboloid_of_two_sheets);
}

TEST_CASE("critical points are found and classified") {
  CHECK(critical_summary("x^3-3x+y^2") == "saddle(−1, 0) minimum(1, 0) ");
  CHECK(critical_summary("x^3-3xy^2") == "inconclusive(0, 0) ");
  CHECK(critical_summary("x^4+y^4") == "inconclusive(0, 0) ");
  CHECK(critical_summary("(x-0.3)^2+(y-1)^6") == "inconclusive(0.3, 1) ");
  CHECK(critical_summary("1000x^2+0.001y^2") == "minimum(0, 0) ");
  CHECK(critical_summary("e^(-x^2-y^2)", {Range{-40, 40}, Range{-40, 40}}) == "maximum(0, 0) ");
  CHECK(critical_summary("sqrt((x-0.3)^2+y^2)") == "minimum(0.3, 0) ");
  CHECK(critical_summary("(x^2+y^2-1)^2") == "maximum(0, 0) curve of 6.3 ");
  CHECK(critical_summary("x^2") == "curve of 4 ");
  CHECK(critical_summary("x^2y^2") == "curve of 7.9 ");
  CHECK(critical_summary("5") == "flat");
  CHECK(critical_summary("max(0, x)") == "flat");
  for (const char* text :
       {"x + y", "1/(xy)", "|x - 0.3y| + y", "|x - y|", "sin(x^2+y^2)/(x^2+y^2)"}) {
    const std::string summary = critical_summary(text, cube_of(1));
    CAPTURE(text, summary);
    CHECK(summary.empty());
  }
  const CriticalSet ridges = find_critical_points(surface_of("xy/(x^2+y^2)"));
  REQUIRE_FALSE(ridges.curves.empty());
  for (const CriticalCurve& curve : ridges.curves) {
    for (const Polyline& line : curve.lines) {
      CHECK(
          std::ranges::all_of(line, [&](auto p) { return p.z == close_to(curve.lines[0][0].z); }));
    }
  }
  CHECK(find_critical_points(surface_of("sin 3x sin 3y")).points.size() == 25);
}

TEST_CASE("Lagrange points") {
  CHECK(lagrange_summary("x^2+2y^2", "x^2+y^2=1") ==
        "least(−1, 0) λ=1 greatest(0, −1) λ=2 greatest(0, 1) λ=2 least(1, 0) λ=1 ");
  CHECK(lagrange_summary("x y", "x+y=1") == "greatest(0.5, 0.5) λ=0.5 ");
  CHECK(lagrange_summary("(x-0.31)^3 + y", "y=0.1") == "(0.31, 0.1) λ=1 ");
  CHECK(lagrange_summary("x^2+y^2", "x^2+y^2=1") == "constant");
  CHECK(lagrange_summary("x", "x^2+y^2=-1").empty());
  const Function circle(Formula("x^2+y^2=1"));
  const Curves curve = find_constrained_extrema(surface_of("x"), circle).curve;
  const glm::dvec2 nearest = project_onto_constraint(circle, curve, {1.2, 1.6}).value();
  CHECK(glm::length(nearest) == close_to(1));
  CHECK(nearest.x == close_to(0.6, 0.02));
}

TEST_CASE("axis labels are round and true") {
  const auto labels = [](double min, double max) {
    std::string text;
    for (const Tick& tick : nice_ticks({min, max})) {
      text += tick.label + " ";
    }
    return text;
  };
  CHECK(labels(-200, 200) == "−200 −100 0 100 200 ");
  CHECK(labels(400, 1000) == "400 500 600 700 800 900 1000 ");
  CHECK(labels(1000, 1000.4) == "1000 1000.1 1000.2 1000.3 1000.4 ");
  CHECK(labels(0, 2 * half_turn) == "0 π/2 π 3π/2 2π ");
}

}  // namespace vitrine::exhibits::maths
