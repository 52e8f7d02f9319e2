#include <algorithm>
#include <future>

#include "exhibits/base/threaded_jobs.hpp"
#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Whether any triangle has corners on both sides of `side = 0`.
bool crosses(const render::Mesh& mesh, const char* side) {
  const Function function{Formula(side)};
  return worst_triangle(mesh, [&](auto a, auto b, auto c) {
           const auto [low, high] = std::minmax({function(a), function(b), function(c)});
           return std::min(-low, high);
         }) > 1e-6;
}

double height_of(const glm::dvec3& point) {
  return point.z;
}

TEST_CASE("a quadric that the default box would miss or cut gets a box that shows it") {
  const auto [text, radius] = GENERATE(table<const char*, double>({
      {"x^2+y^2+z^2 = 25", 5},
      {"x^2+y^2+z^2 = 9", 3},
      {"(x-30)^2+(y+0.3)^2+z^2 = 4", 2},
  }));
  CAPTURE(text);
  CHECK(area_of(meshed(surface_of(text)).mesh) ==
        Approx(4 * half_turn * radius * radius).epsilon(0.01));
  for (const char* open : {"x+y+z = 10", "x^2+y^2-z^2 = 16", "x^2-y^2-z^2 = 9", "y = x^2+z^2+5"}) {
    CAPTURE(open);
    CHECK(area_of(meshed(surface_of(open)).mesh) > 10);
  }
}

TEST_CASE("a quadric keeps a box that is given, that shows it, or in which a slider moves it") {
  CHECK(surface_of("x^2+y^2+z^2 = 25", cube_of(1)).box().along(0) == Range{-1, 1});
  CHECK(surface_of("x^2+y^2+z^2 = 4").box().along(0) == Range{-2, 2});
  CHECK(surface_of("x^2+y^2-z^2/100 = 1").box().along(2) == Range{-2, 2});
  CHECK(Surface({Formula("x^2+y^2+z^2 = d"), {{"d", 25}}}).box().along(0) == Range{-2, 2});
}

}  // namespace

TEST_CASE("the form is recognised from the text") {
  CHECK(form_of(Formula("x^2")) == SurfaceForm::graph);
  CHECK(form_of(Formula("x y = z")) == SurfaceForm::graph);
  CHECK(form_of(Formula("z = x z")) == SurfaceForm::implicit);
  CHECK(form_of(Formula("(u, v, u v)")) == SurfaceForm::parametric);
  CHECK(form_of(Formula("z = t, x = 1, y = u t")) == SurfaceForm::curve);
  CHECK(parameters_of(Formula("z = u x + t")) == std::vector<std::string>{"u", "t"});
  for (const char* text :
       {"z < x", "(t, t)", "(x, t, t)", "x = t, x = t, z = t", "(u, u, 1)", "z = a x"}) {
    CHECK_THROWS_AS(surface_of(text), FormulaError);
  }
  CHECK_THROWS_AS(surface_of("x", {}, 64, {Formula("x = 1")}), DomainError);
  CHECK_THROWS_AS(surface_of("x", {}, max_resolution + 1), std::invalid_argument);
  CHECK_THROWS_AS(surface_of("x", {Range{1, 1}}), std::invalid_argument);
}

TEST_CASE("boxes are fitted") {
  const Surface hill =
      surface_of("z = 1000-0.005x^2-0.01y^2", {Range{-200, 200}, Range{-200, 200}});
  CHECK(hill.box().along(2) == Range{400, 1000});
  CHECK(area_of(meshed(hill).mesh, true) == Approx(160000));
  CHECK(surface_of("e^(-50(x-0.03)^2-50y^2)").box().max.z == close_to(1, 1e-6));
  CHECK(surface_of("sin(9x^2+9y^2)/(x^2+y^2)").box().max.z == close_to(9, 1e-3));
  CHECK(surface_of("x", {}, 64, {Formula("x <= 1")}).box().max.z == close_to(1, 1e-3));
  CHECK(surface_of("3").box().along(2) == Range{2, 4});
  for (const char* text :
       {"1/(xy)", "tan x", "1/(x^2+y^2-1)", "1/(x-0.3)^2", "ln(x^2+y^2)", "1/(x-y-0.1)"}) {
    CAPTURE(text);
    const double height = surface_of(text).box().size().z;
    CHECK((height > 1 && height < 40));
  }
}

TEST_CASE("surfaces break at poles and jumps") {
  const int resolution = GENERATE(32, 33);
  CAPTURE(resolution);
  const auto mesh = [&](const char* text, const Ranges& ranges = {}) {
    return meshed(surface_of(text, ranges, resolution)).mesh;
  };
  CHECK_FALSE(crosses(mesh("z = 1/(xy)"), "x"));
  CHECK_FALSE(crosses(mesh("z = 1/(xy)"), "y"));
  CHECK_FALSE(crosses(mesh("z = 0.01/(x-0.3)"), "x-0.3"));
  CHECK_FALSE(crosses(mesh("z = 1/(x^2-2x+1)", {.z = Range{0, 1e4}}), "x-1"));
  CHECK_FALSE(crosses(mesh("z = tan x"), "cos x"));
  CHECK(worst_vertex(mesh("z = 1/x", {.z = Range{-500, 500}}), height_of) == Approx(500));
  CHECK(worst_vertex(mesh("z = -ln(x^2+y^2)", {.z = Range{-3, 12}}), height_of) == Approx(12));
  for (const char* text : {"1/x - z = 0", "1/x - z^3 = 0"}) {
    CHECK(worst_vertex(mesh(text), [](auto point) { return -std::abs(point.x); }) < -0.1);
  }
  const render::Mesh steps = mesh("z = floor(x) + floor(y)");
  CHECK(area_of(steps) == close_to(16, 0.01));
  CHECK(area_of(steps, true) == close_to(16, 0.01));
  const render::Mesh ramp = mesh("z = atan2(y, x)");
  CHECK(worst_triangle(ramp, [](auto a, auto b, auto c) {
          return std::max({a.z, b.z, c.z}) - std::min({a.z, b.z, c.z});
        }) < 5);
}

TEST_CASE("surfaces reach their edges and close their removable holes") {
  const int resolution = GENERATE(64, 65);
  CAPTURE(resolution);
  const auto mesh = [&](const char* text, const std::vector<Formula>& domain = {}) {
    return meshed(surface_of(text, {}, resolution, domain)).mesh;
  };
  for (const char* text : {"z = sqrt(1-x^2-y^2)", "z - sqrt(1-x^2-y^2) = 0"}) {
    const render::Mesh dome = mesh(text);
    CHECK(area_of(dome) == close_to(2 * half_turn, 0.03));
    CHECK(std::ranges::max(border_of(dome), {}, height_of).z < 1e-3);
  }
  for (const char* text :
       {"sin(x^2+y^2)/(x^2+y^2)", "sin(x)/x", "2(1-cos x)/x^2", "(x^2-y^2)/(x-y)/4"}) {
    CAPTURE(text);
    const render::Mesh whole = mesh(text);
    CHECK(area_of(whole, true) == close_to(16, 0.01));
    CHECK(worst_vertex(whole, height_of) == close_to(1, 0.01));
    CHECK(std::ranges::all_of(border_of(whole), [](auto point) {
      return std::max(std::abs(point.x), std::abs(point.y)) > 1.99;
    }));
  }
  CHECK(area_of(mesh("x y", {Formula("x^2 + y^2 <= 1")}), true) == close_to(half_turn, 0.003));
  CHECK(area_of(mesh("x y", {Formula("0 <= y <= x")}), true) == close_to(2, 0.003));
  CHECK(area_of(mesh("x^2+y^2+z^2=1", {Formula("z >= 0.5")})) == close_to(half_turn, 0.01));
  CHECK(area_of(mesh("|x| + |y|")) == close_to(16 * std::sqrt(3), 1e-3));
  CHECK(worst_vertex(mesh("-sqrt(x^2+y^2)"), height_of) > -1e-5);
  const std::vector<glm::dvec3> rim = border_of(mesh("sqrt(x)+sqrt(y)+sqrt(z)=1.2"));
  REQUIRE_FALSE(rim.empty());
  CHECK(
      std::ranges::all_of(rim, [](auto p) { return std::abs(std::min({p.x, p.y, p.z})) < 1e-9; }));
}

TEST_CASE("degenerate quadrics are drawn and named") {
  CHECK(area_of(meshed(surface_of("x²=0")).mesh) == Approx(16));
  CHECK(length_of(meshed(surface_of("x²+y²=0")).curves.lines) == Approx(4));
  CHECK(meshed(surface_of("x²+y²+z²=0")).curves.points == std::vector{glm::dvec3(0)});
  CHECK(area_of(meshed(surface_of("xy=0")).mesh) == Approx(32));
  for (const auto& [d, name] : {std::pair{1.0, "hyperboloid of one sheet"},
                                {1e-6, "hyperboloid of one sheet"},
                                {0.0, "cone"},
                                {-1e-6, "hyperboloid of two sheets"},
                                {-1.0, "hyperboloid of two sheets"}}) {
    const Surface surface({Formula("x²+y²-z²=d"), {{"d", d}}});
    CHECK(name_of(surface.quadric()->kind) == name);
    CHECK(-worst_vertex(meshed(surface).mesh, [](auto point) { return -glm::length(point); }) ==
          Approx(std::sqrt(std::abs(d))).epsilon(0.01));
  }
  CHECK(Surface({Formula("z = a sin x + x y"), {{"a", 0}}}).quadric()->kind ==
        QuadricKind::hyperbolic_paraboloid);
  CHECK_FALSE(surface_of("z = x^3").quadric());
  CHECK(area_of(meshed(surface_of("x^2+y^2+(z-1000)^2=1000^2", cube_of(2))).mesh) ==
        close_to(16, 0.01));
}

TEST_CASE("closed implicit surfaces are watertight") {
  const int resolution = GENERATE(41, 65, 130);
  const render::Mesh torus =
      meshed(surface_of("(x^2+y^2+z^2+3)^2=16(x^2+y^2)", cube_of(3.2), resolution)).mesh;
  CHECK(border_of(torus).empty());
  CHECK(torus.triangle_count() == 2 * torus.positions.size());  // Euler's formula for one hole
  CHECK(area_of(torus) == Approx(8 * half_turn * half_turn).epsilon(0.01));
  CHECK(border_of(meshed(surface_of("x^4+y^4+z^4 + 3sin(19xy)cos(23z+17x) = 2", {}, 41)).mesh)
            .empty());
  CHECK(area_of(meshed(surface_of("(x^2+y^2+z^2-1)^2=0")).mesh) ==
        Approx(4 * half_turn).epsilon(0.01));
}

TEST_CASE("normals are unit, follow the gradient and agree with the winding") {
  const char* text = GENERATE("z = sin x cos y", "1 = x^2+y^2-z^2", "x^2+y^2=z^2", "x = sin(y z)",
                              "x^4+y^4+z^4=2", "(cos u sin(v/2), sin u sin(v/2), cos(v/2))");
  CAPTURE(text);
  const Surface surface = surface_of(text);
  const render::Mesh mesh = meshed(surface).mesh;
  REQUIRE(mesh.normals.size() == mesh.positions.size());
  CHECK(mesh.uvs.size() == (surface.form() == SurfaceForm::parametric ? mesh.positions.size() : 0));
  int faults = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const glm::vec3 a = mesh.positions[mesh.indices[i]];
    const glm::vec3 normal = mesh.normals[mesh.indices[i]];
    const glm::vec3 face = glm::cross(mesh.positions[mesh.indices[i + 1]] - a,
                                      mesh.positions[mesh.indices[i + 2]] - a);
    const glm::vec3 gradient = surface.function().jet(a).gradient;
    const bool follows = surface.form() != SurfaceForm::implicit ||
                         glm::dot(normal, gradient) >= 0.999F * glm::length(gradient);
    faults +=
        follows && glm::dot(face, normal) > -1e-8F && std::abs(glm::length(normal) - 1) < 1e-5F ? 0
                                                                                                : 1;
  }
  CHECK(faults == 0);
}

TEST_CASE("curves are polylines that break at poles") {
  const Curves helix = meshed(surface_of("(cos t, sin t, t)")).curves;
  CHECK(helix.lines.size() == 1);
  CHECK(length_of(helix.lines) == close_to(2 * half_turn * std::sqrt(2), 1e-3));
  CHECK(meshed(surface_of("(t, tan t, 0)")).curves.lines.size() == 3);
}

TEST_CASE("callers may share a pool, and get what one thread would make") {
  const Surface surface = surface_of("sin(xy)+cos(yz)+sin(xz)=0.5");
  InlineJobs alone;
  ThreadedJobs shared({.helpers = 3});
  auto other = std::async(std::launch::async, [&] { return mesh_surface(surface, shared); });
  const render::Mesh expected = mesh_surface(surface, alone).mesh;
  CHECK((mesh_surface(surface, shared).mesh.indices == expected.indices));
  CHECK((other.get().mesh.positions == expected.positions));
  CHECK_THROWS_AS(shared.for_each(9, [](std::size_t) { throw std::length_error("task"); }),
                  std::length_error);
}

}  // namespace vitrine::exhibits::maths
