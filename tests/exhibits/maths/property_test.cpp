#include <array>
#include <random>

#include <fmt/core.h>

#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

class RandomMaths {
 public:
  double number(double half = 2) { return std::uniform_real_distribution(-half, half)(engine_); }
  glm::dvec3 point(double half = 2) { return {number(half), number(half), number(half)}; }

  std::string formula(int depth = 3) {
    constexpr std::array leaves{"x", "y", "z", "x", "y", "2", "0.5", "pi"};
    constexpr std::array shapes{
        "{}+{}",      "({})-({})",       "({})({})",    "({})/({})",  "({})*{}",    "({})^({})",
        "-({})",      "({})^2",          "({})^3",      "({})^-2",    "({})^(1/3)", "({})^(2/3)",
        "({})^1.5",   "sqrt({})",        "abs({})",     "e^({})",     "ln({})",     "log({})",
        "sin({})",    "cos({})",         "tan({})",     "sec({})",    "asin({})",   "acos({})",
        "atan({})",   "sinh({})",        "cosh({})",    "tanh({})",   "asinh({})",  "acosh({})",
        "atanh({})",  "floor({})",       "sign({})",    "min({},{})", "max({},{})", "atan2({},{})",
        "mod({},{})", "if({}<0.5,{},y)", "if(x>=y,{})", "|({},{})|"};
    if (depth == 0) {
      return leaves[engine_() % leaves.size()];
    }
    const std::size_t shape = engine_() % (engine_() % 2 == 0 ? 5 : shapes.size());
    const std::string first = formula(depth - 1);
    return fmt::format(fmt::runtime(shapes[shape]), first, formula(depth - 1));
  }

 private:
  std::mt19937 engine_{1};
};

}  // namespace

TEST_CASE("derivatives agree with finite differences") {
  RandomMaths random;
  int compared = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string text = random.formula();
    const Function function{Formula(text)};
    const glm::dvec3 point = random.point();
    const Interval nearby = function.over(point - 0.02, point + 0.02);
    if (nearby.regularity != Regularity::smooth || !(std::max(-nearby.low, nearby.high) < 100)) {
      continue;
    }
    ++compared;
    CAPTURE(text, point.x, point.y, point.z);
    const Jet jet = function.jet(point);
    for (int i = 0; i < 3; ++i) {
      const Jet ahead = function.jet(point + 1e-6 * glm::dmat3(1)[i]);
      const Jet behind = function.jet(point - 1e-6 * glm::dmat3(1)[i]);
      REQUIRE(jet.gradient[i] ==
              Approx((ahead.value - behind.value) / 2e-6).epsilon(1e-4).margin(1e-5));
      for (int j = 0; j < 3; ++j) {
        REQUIRE(jet.hessian[i][j] ==
                Approx((ahead.gradient[j] - behind.gradient[j]) / 2e-6).epsilon(1e-4).margin(1e-5));
      }
    }
  }
  CHECK(compared > 1000);
}

TEST_CASE("intervals enclose samples, and own up to undefined ones") {
  RandomMaths random;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string text = random.formula();
    const Function function{Formula(text)};
    const glm::dvec3 centre = random.point();
    const double half = std::exp(random.number() - 1);
    const Interval interval = function.over(centre - half, centre + half);
    for (int sample = 0; sample < 20; ++sample) {
      const double value = function(centre + random.point(half));
      CAPTURE(text, value, interval.low, interval.high);
      REQUIRE((std::isnan(value) ? interval.regularity >= Regularity::broken
                                 : interval.contains(value)));
    }
  }
}

TEST_CASE("batches agree with single points") {
  RandomMaths random;
  std::vector<glm::dvec3> points{{0, 0, 0}, {1, -1, 0}};
  while (points.size() < 139) {
    points.push_back(random.point());
  }
  for (int trial = 0; trial < 500; ++trial) {
    const std::string text = random.formula(2);
    const Function function{Formula(text)};
    const std::vector<double> values = function.values(points);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double single = function(points[i]);
      CAPTURE(text, i, single, values[i]);
      REQUIRE((std::isnan(single) ? std::isnan(values[i])
                                  : values[i] == Approx(single).epsilon(1e-10).margin(1e-12)));
    }
  }
  const Function extreme{Formula("sin(x) + e^(-x) + ln(y)")};
  CHECK(extreme.values(std::vector<glm::dvec3>{{1e12, 1e-310, 0}})[0] ==
        extreme({1e12, 1e-310, 0}));
}

TEST_CASE("read_as reads back the same") {
  RandomMaths random;
  for (int trial = 0; trial < 2000; ++trial) {
    const Formula first(random.formula());
    const Formula second(first.read_as());
    CAPTURE(first.text());
    REQUIRE(second.read_as() == first.read_as());
    const Parameters at{{"x", random.number()}, {"y", random.number()}, {"z", random.number()}};
    REQUIRE(fmt::format("{}", std::fmax(first.evaluate(at), -infinity)) ==
            fmt::format("{}", std::fmax(second.evaluate(at), -infinity)));
  }
}

TEST_CASE("quadrics keep their names, and are meshed exactly, under rigid motions") {
  const auto [equation, name] = GENERATE(
      table<std::string, std::string>({{"{0}^2+{1}^2+{2}^2-1", "sphere"},
                                       {"{0}^2+2{1}^2+3{2}^2-1", "ellipsoid"},
                                       {"{0}^2+2{1}^2-{2}^2-1", "hyperboloid of one sheet"},
                                       {"{0}^2+2{1}^2-{2}^2+1", "hyperboloid of two sheets"},
                                       {"{0}^2+2{1}^2-{2}^2", "cone"},
                                       {"{0}^2+2{1}^2-{2}", "elliptic paraboloid"},
                                       {"{0}{1}-{2}", "hyperbolic paraboloid"},
                                       {"{0}^2+2{1}^2-1", "elliptic cylinder"},
                                       {"{0}^2-2{1}^2-1", "hyperbolic cylinder"},
                                       {"{0}^2-{1}+{2}", "parabolic cylinder"},
                                       {"{0}^2-2{1}^2", "intersecting planes"},
                                       {"{0}^2-1", "parallel planes"},
                                       {"{0}^2", "plane"},
                                       {"{0}+{1}", "plane"},
                                       {"{0}^2+{1}^2", "line"},
                                       {"{0}^2+{1}^2+2{2}^2", "point"},
                                       {"{0}^2+{1}^2+1", "empty"},
                                       {"{0}-{0}", "all of space"}}));
  RandomMaths random;
  for (int trial = 0; trial < 40; ++trial) {
    const glm::dvec3 a = glm::normalize(random.point());
    const glm::dvec3 b = glm::normalize(glm::cross(a, random.point()));
    const auto along = [&](const glm::dvec3& axis) {
      return fmt::format("({}x+{}y+{}z+{})", axis.x, axis.y, axis.z, random.number(0.5));
    };
    const std::array moved{along(a), along(b), along(glm::cross(a, b))};
    const Surface surface =
        surface_of(fmt::format("{}({})=0", trial % 2 == 0 ? 1 : -3,
                               fmt::format(fmt::runtime(equation), moved[0], moved[1], moved[2])),
                   {}, 12);
    REQUIRE(name_of(surface.quadric().value().kind) == name);
    const auto [mesh, curves] = meshed(surface);
    CAPTURE(name, trial);
    REQUIRE(curves.lines.size() == (name == "line" ? 1 : 0));
    REQUIRE(curves.points.size() == (name == "point" ? 1 : 0));
    if (name == "line" || name == "point" || name == "empty" || name == "all of space") {
      REQUIRE(mesh.indices.empty());
    } else {
      // Where two walls of the box meet, staying inside it comes first.
      const auto error_at = [&](const glm::dvec3& point) {
        const bool on_two_walls = glm::dot(glm::floor(glm::abs(point) / 2.0), glm::dvec3(1)) > 1;
        return on_two_walls ? 0 : std::abs(surface.function()(point));
      };
      REQUIRE(worst_vertex(mesh, error_at) < 1e-4);
    }
  }
}

}  // namespace vitrine::exhibits::maths
