#include "exhibits/maths/analysis/critical_points.hpp"
#include "exhibits/maths/formula/reading.hpp"
#include "exhibits/maths/formula/shapes.hpp"
#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// With the vectors p and q, the field F and the function g.
Reading sample_objects(Reading::Wanted wanted) {
  Reading reading{Reading::Wanted::vector};
  for (const auto& [name, text, variables] : {std::array{"p", "<1, 2, 3>", ""},
                                              {"q", "2i - k", ""},
                                              {"F", "<-y^2, x, z^2>", "xyz"},
                                              {"g", "x^2 y", "xy"}}) {
    reading.objects[name] = {
        std::make_shared<const Term>(expression_of(Formula(text, {}, reading).syntax())),
        variables};
  }
  reading.wanted = wanted;
  return reading;
}

/// At (1, 2, 3). A number comes as the first part.
glm::dvec3 value_with_objects(const std::string& text, Reading::Wanted wanted) {
  const Term term = expression_of(Formula(text, {}, sample_objects(wanted)).syntax());
  TapeBuilder builder;
  const Parameters none;
  const Scope scope = scope_of(builder, none, {"x", "y", "z"});
  const Slot zero = builder.constant(0);
  const Slots slots = wanted == Reading::Wanted::vector
                          ? compile_vector(builder, term, scope)
                          : Slots{compile(builder, term, scope), zero, zero};
  std::array<double, 3> values{};
  builder.finish({slots.begin(), slots.end()}).evaluate({1, 2, 3}, values);
  return {values[0], values[1], values[2]};
}

std::string kind_of_surface(const char* text) {
  const Surface surface = surface_of(text);
  return surface.quadric() ? std::string(name_of(surface.quadric().value().kind)) : "other";
}

}  // namespace

TEST_CASE("vectors are read in every notation") {
  const auto [text, x, y, z] = GENERATE(table<std::string, double, double, double>(
      {{"⟨1, 2, 3⟩", 1, 2, 3},
       {"F(x,y,z)=<-y,x>", -2, 1, 0},
       {"xi + yj + zk", 1, 2, 3},
       {R"(\vec F = y\,\mathbf{i} - \hat{\jmath} + \cos 0 \hat k)", 2, -1, 1},
       {"(1, 0, 0) + 2<0, y, 1> - q/2", 0, 4, 2.5},
       {"p × q", -2, 7, -4},
       {"2p × 3q", -12, 42, -24},
       {"cross(i, j)", 0, 0, 1},
       {"(p·q)/|q|^2 q", -0.4, 0, 0.2},
       {"curl F", 0, 0, 5},
       {"∇×F(0, 1, 0)", 0, 0, 3},
       {"grad g(q)", 0, 4, 0},
       {"grad(g + z^2)", 4, 1, 6},
       {"F(p) + g(1, 1) k", -4, 1, 10},
       {"if(x > 0, p, q)", 1, 2, 3}}));
  CAPTURE(text);
  const glm::dvec3 value = value_with_objects(text, Reading::Wanted::vector);
  CHECK(glm::distance(value, {x, y, z}) < 1e-12);
  const Formula read(text, {}, sample_objects(Reading::Wanted::vector));
  CHECK(value_with_objects(read.read_as(), Reading::Wanted::vector) == value);
}

TEST_CASE("vectors give numbers") {
  const auto [text, value] = GENERATE(table<std::string, double>({{"|<3, 4>|", 5},
                                                                  {"p · q × <0, 1, 0>", 7},
                                                                  {"dot(p, k)", 3},
                                                                  {"(curl F)·k", 5},
                                                                  {"div F + ∇·F", 12},
                                                                  {"∇^2 g", 4},
                                                                  {"2·x×y", 4}}));
  CAPTURE(text);
  CHECK(value_with_objects(text, Reading::Wanted::anything).x == close_to(value));
}

TEST_CASE("a number where a vector is wanted, and the reverse, are errors at the place") {
  const auto [text, position, words] = GENERATE(
      table<std::string, std::size_t, std::string>({{"p × w", 5, "'w' is no earlier"},
                                                    {"F + G", 5, "'G' is no earlier"},
                                                    {"sin(2p) i", 6, "'p' is a vector"},
                                                    {"p q", 3, "two products"},
                                                    {"<1, q, 3>", 5, "'q' is a vector"},
                                                    {"curl g", 6, "this is a number"},
                                                    {"F(1)", 3, "3 variables"},
                                                    {"<1, 2, 3", 1, "opens no vector"},
                                                    {"{x < 0: p, 1}", 12, "this is a number"},
                                                    {"if(x, p, q)", 5, "condition"}}));
  CAPTURE(text);
  try {
    value_with_objects(text, Reading::Wanted::vector);
    FAIL("no error");
  } catch (const FormulaError& error) {
    CHECK(error.position() == position);
    CHECK_THAT(error.what(), Catch::Contains(words));
  }
}

TEST_CASE("i, j and k make a curve, and are sliders elsewhere") {
  for (const char* text :
       {"r(t) = cos(t) i + sin(t) j + t k", "cos t i + sin t j + t k", "r(t)=<cos t,sin t,t>",
        "r = (cos t, sin t, t)", "cos t <1, 0, 0> + (0, sin t, t)"}) {
    CAPTURE(text);
    CHECK(parameters_of(Formula(text)).empty());
    CHECK(glm::distance(surface_of(text).position({2, 0, 0}), {std::cos(2), std::sin(2), 2}) == 0);
  }
  for (const char* text : {"z = k x", "(cos t, sin 2k t, k t)", "r(t) = cos(k t) i + t j"}) {
    CHECK(parameters_of(Formula(text)) == std::vector<std::string>{"k"});
  }
  CHECK(Formula("x < 1, y > -2").read_as() == "x < 1, y > -2");
  CHECK(Formula("|x|<1, y>|x|").read_as() == "abs(x) < 1, y > abs(x)");
  CHECK_THROWS_AS(Formula("k <1, 2>·<x, y>"), FormulaError);
  CHECK(Formula("x =< 1").read_as() == "x <= 1");
  CHECK(kind_of_surface("<1,2,3>·<x,y,z>=4") == "plane");
}

TEST_CASE("cylindrical and spherical equations are the surfaces that they name") {
  CHECK(kind_of_surface("z = 4 - r^2") == "elliptic paraboloid");
  CHECK(kind_of_surface("z = r^2 cos(2 theta)") == "hyperbolic paraboloid");
  CHECK(kind_of_surface("rho = 2") == "sphere");
  CHECK(kind_of_surface("ρ = 2 cos φ") == "sphere");
  CHECK(kind_of_surface("r = 2 sin θ") == "elliptic cylinder");
  CHECK(kind_of_surface("rho cos phi = 1") == "plane");
  CHECK(find_critical_points(surface_of("z = r^2 cos 2θ")).points.at(0).type ==
        CriticalType::saddle);
  CHECK(area_of(meshed(surface_of("rho = 2")).mesh) == close_to(16 * half_turn, 0.2));
  CHECK(area_of(meshed(surface_of("theta = pi/4")).mesh) == close_to(8 * std::sqrt(2), 1e-4));
  CHECK(area_of(meshed(surface_of("phi = 3pi/4")).mesh, true) == close_to(-4 * half_turn, 0.05));
  CHECK(surface_of("z = theta").function()({0, -1, 0}) == close_to(1.5 * half_turn));

  const auto wedge = [](const char* domain) {
    return area_of(meshed(surface_of("z = 0", {}, 128, {Formula(domain)})).mesh);
  };
  CHECK(wedge("0 <= r <= 2, -pi/2 <= theta <= pi/6") == close_to(4 * half_turn / 3, 0.01));
  CHECK(wedge("r <= 1 and 0 <= θ <= 3π/2") == close_to(0.75 * half_turn, 0.01));
  CHECK(wedge("r <= 1 + cos θ") == close_to(1.5 * half_turn, 0.01));
}

TEST_CASE("r stays a slider beside x or y, in a parametric formula, and where it is declared") {
  const std::vector<std::string> just_r{"r"};
  CHECK(parameters_of(Formula("x^2 + y^2 + z^2 = r^2")) == just_r);
  CHECK(parameters_of(Formula("(r cos t, r sin t, t)")) == just_r);
  CHECK(parameters_of(Formula("z = r", {{"r", 1}})) == just_r);
  CHECK(parameters_of(Formula("z = r")).empty());
  CHECK(form_of(Formula("z = rho - 1")) == SurfaceForm::implicit);
  CHECK(Surface({Formula("z = r"), {{"r", 3}}}).function()({1, 1, 0}) == 3);
}

TEST_CASE("a function of three variables has level surfaces") {
  const Surface shells = surface_of("f(x,y,z) = x^2+y^2+z^2");
  CHECK(shells.levels().size() >= 3);
  CHECK(area_of(meshed(shells).mesh) == Approx(4 * half_turn * shells.level()).epsilon(0.01));
  CHECK(area_of(meshed(shells.level_surface(1)).mesh) == Approx(4 * half_turn).epsilon(0.01));
  CHECK(surface_of("f(x,y,z) = x^2+y^2+z^2 - 1").level() == 0);
  CHECK(Surface({.formula = Formula("f(x,y,z) = rho"), .levels = {1.5, 0.5, 1}}).level() == 1);
}

TEST_CASE("a graph's box reaches a peak on the curved edge of its domain") {
  const Range wide{-2.3, 3.1};
  const Surface bowl = surface_of("x^2 + y^2", {wide, wide}, 64, {Formula("x^2 + y^2 <= 2x")});
  CHECK(bowl.box().max.z == close_to(4, 1e-8));
}

TEST_CASE("pieces are read in every notation") {
  for (const char* text :
       {"if(x < 0, -x, sqrt x)", "{x < 0: -x, √x}", "{x>=0: sqrt(x), -9<x<0 and x ≠ 1: -x}",
        R"(\begin{cases} -x, & \text{if } x < 0 \\ \sqrt{x} & \text{otherwise} \end{cases})"}) {
    CAPTURE(text);
    const Function function{Formula(Formula(text).read_as())};
    CHECK(function.values(std::vector<glm::dvec3>{{-2, 0, 0}, {0, 0, 0}, {4, 0, 0}}) ==
          std::vector<double>{2, 0, 2});
    CHECK(function.jet({-2, 0, 0}).gradient.x == -1);
    CHECK(function.over({-2, 0, 0}, {-1, 0, 0}).regularity == Regularity::smooth);
  }
  CHECK(std::isnan(Formula("{x < 0: 1}").evaluate({{"x", 0}})));
  CHECK(Formula("{(x, y) != (0, 0): x y/(x^2+y^2), 7}").evaluate({{"x", 0}, {"y", 0}}) == 7);
}

TEST_CASE("a jump has no wall, and a steep root has no tear") {
  const int resolution = GENERATE(64, 65);
  const render::Mesh step = meshed(surface_of("z = if(x + y/3 < 0, 0, 1)", {}, resolution)).mesh;
  CHECK(area_of(step) == close_to(16, 1e-4));
  // Only a sheet without a gap has a shadow on the yz plane that is as tall as it is.
  double shadow = 0;
  worst_triangle(meshed(surface_of("z = x^(1/7)", {}, resolution)).mesh,
                 [&](auto a, auto b, auto c) { return shadow -= glm::cross(b - a, c - a).x / 2; });
  CHECK(shadow == close_to(8 * std::pow(2, 1.0 / 7), 1e-3));
}

TEST_CASE("a formula is written as LaTeX that reads back") {
  const auto [text, latex] = GENERATE(table<std::string, std::string>(
      {{"z = a x^2 + b y/2 + c", R"(z = x^{2} - \frac{0.5 y}{2})"},
       {"sin^2 x cos(x+y) y", R"(\sin^{2} x \cos(x + y) \cdot y)"},
       {"0 <= |x|^(1/3) < sqrt 2", R"(0 \le \left|x\right|^{1/3} < \sqrt{2})"},
       {"r(t) = <t, 1, pi>", R"(\mathbf{r}(t) = \langle t, 1, \pi\rangle)"},
       {"if(x <= b, 1, 2)", R"(\begin{cases} 1 & x \le -0.5 \\ 2 \end{cases})"}}));
  CHECK(Formula(text).latex({{"a", 1}, {"b", -0.5}, {"c", 0}}) == latex);
  CHECK(Formula(latex).latex() == latex);
  CHECK(latex_number(-2.5e-7) == R"(-2.5 \times 10^{-7})");
}

}  // namespace vitrine::exhibits::maths
