#include "exhibits/maths/analysis/extrema.hpp"

#include <random>

#include <fmt/core.h>

#include "exhibits/maths/analysis/constraint.hpp"
#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

using Texts = std::vector<const char*>;

Surface posed(const char* formula, double half, const Texts& domain = {}) {
  const Range range{-half, half};
  const bool is_solid = std::string_view(formula).starts_with("f(x,y,z)");
  return surface_of(formula, {range, range, is_solid ? std::optional(range) : std::nullopt}, 16,
                    {domain.begin(), domain.end()});
}

ConstrainedExtrema constrained(const Surface& surface, const Texts& constraints) {
  std::vector<Function> functions;
  functions.reserve(constraints.size());
  for (const char* constraint : constraints) {
    functions.emplace_back(Formula(constraint));
  }
  return solve_lagrange(surface, functions);
}

std::string worded(const std::optional<Extreme>& extreme, int dimensions) {
  if (!extreme) {
    return "none";
  }
  std::string text = fmt::format("{:.7g}", extreme->value);
  if (!extreme->isolated || extreme->points.size() > 4) {
    return text + (extreme->isolated ? fmt::format(" x{}", extreme->points.size()) : " widely");
  }
  for (const glm::dvec3& p : extreme->points) {
    text += dimensions == 2 ? fmt::format(" ({:.4g},{:.4g})", p.x, p.y)
                            : fmt::format(" ({:.4g},{:.4g},{:.4g})", p.x, p.y, p.z);
  }
  return text;
}

std::string worded(const Extrema& found, const Surface& surface) {
  const int dimensions = surface.form() == SurfaceForm::graph ? 2 : 3;
  return worded(found.least, dimensions) + "; " + worded(found.greatest, dimensions) +
         (found.cut_off ? "; cut off" : "");
}

std::string over(const char* formula, double half, const Texts& domain) {
  const Surface surface = posed(formula, half, domain);
  return worded(find_extrema(surface), surface);
}

std::string on(const char* formula, double half, const Texts& constraints,
               const Texts& domain = {}) {
  const Surface surface = posed(formula, half, domain);
  return worded(constrained(surface, constraints).extrema, surface);
}

}  // namespace

TEST_CASE("extremes over a region are found inside, on edges and at corners", "[extrema]") {
  CHECK(over("x^2-2xy+2y", 4, {"0<=x<=3", "0<=y<=2"}) == "0 (0,0) (2,2); 9 (3,0)");
  CHECK(over("2+2x+2y-x^2-y^2", 9, {"x>=0", "y>=0", "y<=9-x"}) == "-61 (0,9) (9,0); 4 (1,1)");
  CHECK(over("x^2+y^2+x^2y+4", 1, {"|x|<=1", "|y|<=1"}) == "4 (0,0); 7 (-1,1) (1,1)");
  CHECK(over("x^2+2y^2", 2, {"x^2+y^2<=1"}) == "0 (0,0); 2 (0,-1) (0,1)");
  CHECK(over("x^2+2y^2", 200, {"x^2+y^2<=1"}) == "0 (0,0); 2 (0,-1) (0,1)");
  CHECK(over("2x^3+y^4", 1, {"x^2+y^2<=1"}) == "-2 (-1,0); 2 (1,0)");
  CHECK(over("x y^2", 2, {"x>=0", "y>=0", "x^2+y^2<=3"}) == "0 widely; 2 (1,1.414)");
  CHECK(over("2x^2+3y^2-4x-5", 5, {"x^2+y^2<=16"}) == "-7 (1,0); 47 (-2,-3.464) (-2,3.464)");
  CHECK(over("x^4+y^4-4xy+2", 3, {"0<=x<=3", "0<=y<=2"}) == "0 (1,1); 83 (3,0)");
  CHECK(over("e^(-xy)", 2, {"x^2+4y^2<=1"}) ==
        "0.7788008 (-0.7071,-0.3536) (0.7071,0.3536); 1.284025 (-0.7071,0.3536) (0.7071,-0.3536)");
  CHECK(over("x+y", 5, {"x^2<=y<=4"}) == "-0.25 (-0.5,0.25); 6 (2,4)");
  CHECK(over("x^2+y^2", 3, {"x^2+y^2<=2x"}) == "0 (0,0); 4 (2,0)");
  CHECK(over("x^2+y^2", 2, {"x^2+y^2<=1"}) == "0 (0,0); 1 widely");
  CHECK(over("x+2y", 2, {"|x|+|y|<=1"}) == "-2 (0,-1); 2 (0,1)");
  CHECK(over("x+y", 3, {"1<=r<=2", "0<=theta<=pi/2"}) == "1 (0,1) (1,0); 2.828427 (1.414,1.414)");
  CHECK(over("x+y", 2, {}) == "-4 (-2,-2); 4 (2,2); cut off");
  CHECK(over("sin 3x sin 3y", 3, {}) == "-1 x18; 1 x18; cut off");
  CHECK(find_extrema(posed("x", 2, {"x^2+y^2<=-1"})).empty);
  CHECK(find_extrema(posed("3", 2, {"x^2+y^2<=1"})).constant);
}

TEST_CASE("extremes without derivatives are found, and bounds never reached are none",
          "[extrema]") {
  CHECK(over("sqrt((x-0.3)^2+y^2)", 2, {"x^2+y^2<=1"}) == "0 (0.3,0); 1.3 (-1,0)");
  CHECK(over("|x-0.3|+(y-0.1)^2", 2, {"|x|<=1", "|y|<=1"}) == "0 (0.3,0.1); 2.51 (-1,-1)");
  CHECK(over("max(x, y)", 2, {"x^2+y^2<=2"}) == "-1 (-1,-1); 1.414214 (0,1.414) (1.414,0)");
  CHECK(over("sqrt(9-x^2-y^2)", 4, {}) == "0 widely; 3 (0,0)");
  CHECK(over("1/(x^2+y^2)", 2, {"x^2+y^2<=1"}) == "1 widely; none");
  CHECK(over("e^(-1/(x^2+y^2))", 2, {"x^2+y^2<=1"}) == "none; 0.3678794 widely");
  CHECK(over("if(x<0, x+1, x/2) - y^2", 2, {"|x|<=0.5", "|y|<=1"}) == "-1 (0,-1) (0,1); none");
  CHECK(over("e^(-x^2-y^2)", 5, {}).ends_with("(-5,-5) (-5,5) (5,-5) (5,5); 1 (0,0); cut off"));
}

TEST_CASE("extremes on a curve are found at corners, ends and cusps", "[extrema]") {
  CHECK(on("3x+4y", 2, {"x^2+y^2=1"}) == "-5 (-0.6,-0.8); 5 (0.6,0.8)");
  CHECK(on("x y", 3, {"x^2/8+y^2/2=1"}) == "-2 (-2,1) (2,-1); 2 (-2,-1) (2,1)");
  CHECK(on("x^2+y^2", 3, {"x y=1"}) == "2 (-1,-1) (1,1); none; cut off");
  CHECK(on("x^3-3x", 2, {"y=0"}) == "-2 (-2,0) (1,0); 2 (-1,0) (2,0); cut off");
  CHECK(on("x+2y", 2, {"|x|+|y|=1"}) == "-2 (0,-1); 2 (0,1)");
  CHECK(on("x+y", 2, {"|x|+|y|=1"}) == "-1 widely; 1 widely");
  CHECK(on("x+2y", 2, {"max(|x|,|y|)=1"}) == "-3 (-1,-1); 3 (1,1)");
  for (const double half : {25, 30}) {
    CHECK(on("2x+3y", half, {"sqrt(x)+sqrt(y)=5"}) == "30 (9,4); 75 (0,25)");
  }
  CHECK(on("x+2y", 2, {"x^(2/3)+y^(2/3)=1"}) == "-2 (0,-1); 2 (0,1)");
  CHECK(on("x", 2, {"y^2+x^4-x^3=0"}) == "0 (0,0); 1 (1,0)");
  CHECK(on("x y", 12, {"x+y=10"}, {"x>=0", "y>=0"}) == "0 (0,10) (10,0); 25 (5,5)");
  CHECK(on("100x^(3/4)y^(1/4)", 400, {"150x+250y=50000"}) ==
        "0 (0,200) (333.3,0); 16718.51 (250,50)");
  CHECK(on("x", 2, {"x^2+y^2=0"}) == "0 (0,0); 0 (0,0)");
}

TEST_CASE("a point without a multiplier says why", "[extrema]") {
  for (const char* twice : {"(x^2+y^2-1)^2=0", "x^4+y^4+2x^2y^2-2x^2-2y^2+1=0"}) {
    CAPTURE(twice);
    CHECK(on("x+y", 2, {twice}) == "-1.414214 (-0.7071,-0.7071); 1.414214 (0.7071,0.7071)");
    const ConstrainedExtrema found = constrained(posed("x+y", 2), {twice});
    CHECK(found.points.size() >= 2);
    for (const LagrangePoint& point : found.points) {
      CHECK(std::isnan(point.multiplier));
      CHECK(point.fault == MultiplierFault::zero_gradient);
    }
  }
  const ConstrainedExtrema diamond = constrained(posed("y", 2), {"|x|+|y|=1"});
  REQUIRE(diamond.points.size() == 2);
  CHECK((diamond.points[0].least && diamond.points[1].greatest));
  CHECK(diamond.points[0].fault == MultiplierFault::corner);
  const ConstrainedExtrema touching = constrained(posed("f(x,y,z)=x", 2), {"x^2+y^2+z^2=1", "z=1"});
  REQUIRE(touching.points.size() == 1);
  CHECK(touching.points[0].fault == MultiplierFault::parallel_gradients);
}

TEST_CASE("extremes in three variables", "[extrema]") {
  CHECK(on("f(x,y,z)=2x+6y+10z", 6, {"x^2+y^2+z^2=35"}) == "-70 (-1,-3,-5); 70 (1,3,5)");
  CHECK(on("f(x,y,z)=x y z", 3, {"x^2+2y^2+3z^2=6"}).starts_with("-1.154701 (-1.414,-1,-0.8165)"));
  CHECK(on("f(x,y,z)=x^4+y^4+z^4", 2, {"x^2+y^2+z^2=1"}) == "0.3333333 x8; 1 x6");
  CHECK(on("f(x,y,z)=x^2y^2z^2", 2, {"x^2+y^2+z^2=1"}) == "0 widely; 0.03703704 x8");
  CHECK(on("f(x,y,z)=x^2+y^2+z^2", 10, {"x+y+z=12"}) == "48 (4,4,4); none; cut off");
  CHECK(on("f(x,y,z)=(x-3)^2+(y-1)^2+(z+1)^2", 3, {"x^2+y^2+z^2=4"}) ==
        "1.733501 (1.809,0.603,-0.603); 28.2665 (-1.809,-0.603,0.603)");
  CHECK(on("f(x,y,z)=x y z", 5, {"2xz+2yz+xy=12"}, {"x>=0", "y>=0", "z>=0"}) ==
        "0 widely; 4 (2,2,1); cut off");
  CHECK(on("f(x,y,z)=x+2y+3z", 2, {"|x|+|y|+|z|=1"}) == "-3 (0,0,-1); 3 (0,0,1)");
  CHECK(on("f(x,y,z)=x+2y+3z", 3, {"x-y+z=1", "x^2+y^2=1"}) ==
        "-2.385165 (0.3714,-0.9285,-0.2999); 8.385165 (-0.3714,0.9285,2.3)");
  CHECK(on("f(x,y,z)=x^2+y^2+z^2", 3, {"x+y+2z=2", "z=x^2+y^2"}) ==
        "0.75 (0.5,0.5,0.5); 6 (-1,-1,2)");
  CHECK(on("f(x,y,z)=x^2+y^2+z^2", 3, {"x+y+z=1", "x^2+y^2=1"}) ==
        "1 (0,1,0) (1,0,0); 6.828427 (-0.7071,-0.7071,2.414)");
  CHECK(constrained(posed("f(x,y,z)=x^2+y^2+z^2", 2), {"x^2+y^2+z^2=1"}).constant);
  CHECK(over("f(x,y,z)=x^2+y^2+z^2-2z", 3, {"x^2+y^2+z^2<=4"}) == "-1 (0,0,1); 8 (0,0,-2)");
  CHECK(over("f(x,y,z)=x y z", 4, {"x>=0", "y>=0", "z>=0", "x+y+z<=3"}) == "0 widely; 1 (1,1,1)");
  CHECK(over("(x-0.5)^2+y^2+z^2=1", 2, {}) == "-1 (0.5,0,-1); 1 (0.5,0,1)");

  const ConstrainedExtrema two =
      constrained(posed("f(x,y,z)=x+2y+3z", 3), {"x-y+z=1", "x^2+y^2=1"});
  REQUIRE(two.points.size() == 2);
  CHECK(two.points[0].multiplier == close_to(3));
  CHECK(two.points[0].second_multiplier == close_to(std::sqrt(29) / 2));
}

TEST_CASE("extremes of random functions agree with dense sampling", "[extrema]") {
  std::mt19937 random(1);
  const auto next = [&] { return static_cast<int>(random() % 9) - 4; };
  for (int round = 0; round < 40; ++round) {
    std::string text = "0";
    for (const char* term : {"x", "y", "x y", "x^2", "y^3", "x^2y^2", "sin(3x-y)", "|x-y/2-0.2|"}) {
      text += fmt::format("+({}){}", next(), term);
    }
    CAPTURE(text);
    const Surface disc = posed(text.c_str(), 2, {"x^2+y^2<=2", "y>=-1"});
    Range inside{infinity, -infinity};
    Range edge = inside;
    for (int i = 0; i < 720 * 21; ++i) {
      const int ring = i / 720;
      const double angle = i * half_turn / 360;
      glm::dvec3 site = glm::dvec3(std::cos(angle), std::sin(angle), 0) * std::sqrt(ring / 10.0);
      const bool is_on_arc = ring == 20 && site.y >= -1;
      site.y = std::max(site.y, -1.0);
      const double value = disc.function()(site);
      inside = {std::min(inside.min, value), std::max(inside.max, value)};
      edge = is_on_arc ? Range{std::min(edge.min, value), std::max(edge.max, value)} : edge;
    }
    for (const auto& [found, sampled] :
         {std::pair(find_extrema(disc), inside),
          std::pair(constrained(disc, {"x^2+y^2=2"}).extrema, edge)}) {
      REQUIRE((found.least && found.greatest));
      CHECK(sampled.min - found.least.value().value == close_to(0.25, 0.25 + 1e-9));
      CHECK(found.greatest.value().value - sampled.max == close_to(0.25, 0.25 + 1e-9));
    }
  }
}

}  // namespace vitrine::exhibits::maths
