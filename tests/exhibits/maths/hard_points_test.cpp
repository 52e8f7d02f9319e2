#include "exhibits/maths/analysis/critical_points.hpp"
#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/maths/analysis/sections.hpp"
#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

Ranges square_of(double from, double to) {
  return {Range{from, to}, Range{from, to}};
}

std::string creases_of(const char* text) {
  std::string summary;
  for (const CriticalCrease& crease : find_critical_points(surface_of(text)).creases) {
    summary.append(crease.missing.x ? "x" : "").append(crease.missing.y ? "y" : "").append(": ");
    summary.append(crease.where.points.empty() ? crease.equation : "point").append("; ");
  }
  return summary;
}

std::string plane_at(const char* text, const glm::dvec3& site, const Ranges& ranges = {}) {
  const Surface surface = surface_of(text, ranges);
  return flattened(tangent_plane_equation(surface, probe(surface, site)));
}

}  // namespace

TEST_CASE("a degenerate point that rounding blurs is listed once", "[hard]") {
  for (const double end : {2 * half_turn, 6.3, 7.0}) {
    const CriticalSet set =
        find_critical_points(surface_of("sin x + sin y + sin(x+y)", square_of(0, end)));
    REQUIRE(set.points.size() == 3);
    CHECK(set.points[1].type == CriticalType::inconclusive);
    CHECK(set.points[1].position.x == close_to(half_turn, 1e-6));
  }
  const CriticalSet set = find_critical_points(surface_of("x^2y+xy^2-x^2-y^2-4xy+3x+3y"));
  REQUIRE(set.points.size() == 1);
  CHECK(set.points[0].type == CriticalType::inconclusive);
}

TEST_CASE("where a partial derivative fails is named", "[hard]") {
  CHECK(creases_of("|x| - |y|") == "x: x = 0; y: y = 0; ");
  CHECK(creases_of("1 - |x|") == "x: x = 0; ");
  CHECK(creases_of("max(x, y + 1)") == "xy: x - y = 1; ");
  CHECK(creases_of("y + (x - 0.3)^(2/3)") == "x: x = 0.3; ");
  CHECK(creases_of("|x^2 + y^2 - 1|") == "xy: x^{2} + y^{2} = 1; ");
  CHECK(creases_of("if(x < 0, -x, x^2)") == "x: x = 0; ");
  CHECK(creases_of("sqrt(x^2 + y^2) + 2x") == "xy: point; ");
  for (const char* text : {"|x|^3 + y", "x|x| + 5", "|x|^1.1", "sqrt(1 - x^2 - y^2)", "1/x",
                           "sqrt(x^2 + y^2)", "if(x < 0, 0, x^2) + y"}) {
    CAPTURE(text);
    CHECK(creases_of(text).empty());
  }
}

TEST_CASE("a critical line is found where the curvature is infinite", "[hard]") {
  for (const auto& [text, length] : {std::pair{"x^(4/3)", 4.0},
                                     {"abs(x)^1.5", 4.0},
                                     {"x^(5/3)", 4.0},
                                     {"|y - 0.3|^1.5", 4.0},
                                     {"|x^2 + y^2 - 1|^1.5", 2 * half_turn}}) {
    CAPTURE(text);
    const CriticalSet set = find_critical_points(surface_of(text));
    REQUIRE(set.curves.size() == 1);
    CHECK(length_of(set.curves[0].lines) == close_to(length, 0.05));
  }
  for (const char* text : {"|x|", "x^(2/3)", "0.001|x| + x^2", "x^(4/3) + 0.001y"}) {
    CAPTURE(text);
    const CriticalSet set = find_critical_points(surface_of(text));
    CHECK(set.curves.empty());
    CHECK(set.points.empty());
  }
  for (const char* text : {"x^(4/3) + y^2", "x^(4/3) - y^2"}) {
    CAPTURE(text);
    CHECK(find_critical_points(surface_of(text)).points.size() == 1);
  }
}

TEST_CASE("underflow is no zero", "[hard]") {
  for (const char* text : {"e^(-1/(x^2+y^2))", "e^(-1/x^2)", "(3+sin x) e^(-1/(x^2+y^2))",
                           "tanh(900x)", "e^(-1/((x-0.1)^2+y^2))"}) {
    for (const double half : {0.2, 1.0, 2.0, 10.0}) {
      CAPTURE(text, half);
      const CriticalSet set = find_critical_points(surface_of(text, square_of(-half, half)));
      CHECK(std::ranges::none_of(set.points, [](auto point) { return point.position.z < 0.1; }));
      CHECK(set.curves.empty());
      CHECK(set.flat_regions.empty());
    }
  }
  CHECK(find_critical_points(surface_of("e^(-x^2-y^2) + (x-30)^2 + y^2", square_of(-40, 40)))
            .points.size() == 1);
  CHECK(level_curves(surface_of("e^(-x^2-y^2)", square_of(-40, 40)), 0).lines.empty());
}

TEST_CASE("a level at a rim or along a ridge is drawn", "[hard]") {
  for (const double half : {3.0, 3.3, 4.0}) {
    const Surface dome = surface_of("sqrt(9-x^2-y^2)", square_of(-half, half));
    CHECK(length_of(level_curves(dome, 0).lines) == close_to(6 * half_turn, 0.02));
    CHECK(round_levels(dome).front() == 0);
  }
  CHECK(length_of(level_curves(surface_of("1 + sqrt(2-x^2-y^2)"), 1).lines) ==
        close_to(std::sqrt(8) * half_turn, 0.02));
  CHECK(length_of(level_curves(surface_of("1 - |x - 0.3|"), 1).lines) == close_to(4, 0.02));
}

TEST_CASE("a map is whole whatever its z range", "[hard]") {
  const Surface graph = surface_of("x^2 - y^2", {.z = Range{-1, 1}});
  InlineJobs alone;
  const render::Mesh map = mesh_map(graph, alone).mesh;
  CHECK(area_of(map, true) == close_to(16, 1e-4));
  CHECK(worst_vertex(map, [](auto p) { return std::abs(p.z); }) == 1);
  CHECK(map_contours(graph, 2).lines.size() == 2);
  CHECK(level_curves(graph, 2).lines.empty());
}

TEST_CASE("a tangent plane is decided by its definition", "[hard]") {
  const glm::dvec3 origin(0);
  for (const char* text : {"|x|^1.1", "|x|^1.02", "(x^2+y^2)^0.55", "x|x|^0.1", "|x y|",
                           "if(x^2+y^2 = 0, 0, (x^2+y^2) sin(1/sqrt(x^2+y^2)))", "z^3 = x^4"}) {
    CAPTURE(text);
    CHECK(plane_at(text, origin) == "z = 0");
  }
  CHECK(plane_at("|x|^1.1 + 2x + 3", origin) == "z = 3 + 2x");
  CHECK(plane_at("if(x = 0, 0, sin x)", origin) == "z = x");
  CHECK(plane_at("z^3 = x^3", origin) == "−x + z = 0");
  for (const char* text : {"z^3 = x^3 + y^3", "z^3 = x^2", "z^2 = x^3", "0.001|x| + x^2"}) {
    CAPTURE(text);
    CHECK(plane_at(text, origin).empty());
  }
  for (const auto& [text, partial] : {std::pair{"(x^3+y^3)^(1/3)", 1},
                                      {"sqrt(|x y|)", 0},
                                      {"if(x^2+y^2 = 0, 0, x y/(x^2+y^2))", 0}}) {
    CAPTURE(text);
    const Probe at = probe(surface_of(text), origin);
    CHECK(at.tangency != Tangency::plane);
    CHECK(at.partials.x == close_to(partial));
    CHECK(at.partials.y == close_to(partial));
  }
  const Probe crease = probe(surface_of("|x| + 3y"), origin);
  CHECK(std::isnan(crease.partials.x));
  CHECK(crease.partials.y == close_to(3, 1e-6));
}

TEST_CASE("an equation has one precision throughout", "[hard]") {
  CHECK(plane_at("x^2+y^2", {35.25, 41.5, 0}, square_of(0, 50)) ==
        "z = 2964.81 + 70.5(x − 35.25) + 83(y − 41.5)");
  CHECK(plane_at("x^2+y^2", {1.25, 0.0625, 0}) == "z = 1.57 + 2.5(x − 1.25) + 0.125(y − 0.0625)");
  CHECK(plane_at("x^2+y^2", {1.125, 1, 0}) == "z = 2.26562 + 2.25(x − 1.125) + 2(y − 1)");
}

TEST_CASE("a round cylinder is called circular", "[hard]") {
  const auto shown = [](const char* text) {
    return shown_name_of(surface_of(text).quadric().value());
  };
  CHECK(shown("x^2 + y^2 = 1") == "circular cylinder");
  CHECK(shown("(x - y)^2 + 2z^2 = 1") == "circular cylinder");
  CHECK(shown("x^2 + 2y^2 = 1") == "elliptic cylinder");
  CHECK(name_of(surface_of("x^2 + y^2 = 1").quadric().value().kind) == "elliptic cylinder");
}

}  // namespace vitrine::exhibits::maths
