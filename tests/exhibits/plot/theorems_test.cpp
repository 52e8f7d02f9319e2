#include <random>

#include <fmt/core.h>

#include "tests/exhibits/plot/plots.hpp"

// The two sides of each theorem are worked by different code: one on the edge, and one inside.
namespace vitrine::exhibits::maths {
namespace {

class RandomFigures {
 public:
  explicit RandomFigures(unsigned seed) : random_(seed) {}

  /// Each # becomes a number from 0.5 to 1.5, and each ? one from -0.5 to 0.5.
  std::string filled(std::string_view pattern) {
    std::string text;
    for (const char letter : pattern) {
      const double number = static_cast<double>(random_() % 1000) / 1000;
      text += letter == '#'   ? fmt::format("({:.3f})", number + 0.5)
              : letter == '?' ? fmt::format("({:.3f})", number - 0.5)
                              : std::string(1, letter);
    }
    return text;
  }

  std::string polynomial(std::string_view variables) {
    std::string text = filled("?");
    for (int term = 0; term < 6; ++term) {
      text += filled(" + 4*?");
      for (auto degree = 1 + random_() % 4; degree > 0; --degree) {
        text += fmt::format("*{}", variables[random_() % variables.size()]);
      }
    }
    return text;
  }

  std::string field(std::string_view variables) {
    std::string parts;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      parts += (i == 0 ? "" : ", ") + polynomial(variables);
    }
    return R"({"id": "F", "hidden": true, "field": "<)" + parts + R"(>"})";
  }

 private:
  std::mt19937 random_;
};

/// The shape is the object "D", and the sides are "edge" and "inside".
void check_theorem(std::string_view shape, std::string_view variables, const std::string& sides) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    RandomFigures figures(seed + static_cast<unsigned>(100 * shape.size()));
    std::string objects = R"({"id": "D", )" + figures.filled(shape) + "}, ";
    objects += figures.field(variables) + ", " + sides;
    const nlohmann::json found = inspected(make_plot(described(objects)));
    INFO(objects << "\n" << found.dump());
    const double edge = number_in(found, "edge", "value");
    const double error = number_in(found, "edge", "error") + number_in(found, "inside", "error");
    CHECK(std::abs(edge - number_in(found, "inside", "value")) <= error);
    CHECK(error < 1e-6 * std::abs(edge) + 1e-9);
    CHECK(edge != 0);
  }
}

}  // namespace

TEST_CASE("Green's theorem holds for random polynomial fields") {
  check_theorem(GENERATE(R"j("region": ["#*(x - ?)^2 + ?*x*y + #*(y - ?)^2 <= 1"])j",
                         R"j("region": ["#*x^2 - # <= y <= # + ?*x"])j",
                         R"j("region": ["x^4 + y^4 <= 2", "(x - ?)^2 + (y - ?)^2 >= #/4"])j",
                         R"j("region": ["r <= 1 + ?*cos(3 theta)", "y >= ?*x + ?"])j"),
                "xy", R"j({"id": "edge", "work": "F", "over": "D"},
                          {"id": "inside", "integral": "dot(curl F, k)", "over": "D"})j");
}

TEST_CASE("Stokes's theorem holds for random polynomial fields") {
  check_theorem(
      GENERATE(R"j("formula": "z = ?*x^2 + ?*x*y + ?*y^3", "domain": ["#*x^2 + #*y^2 <= 1"])j",
               R"j("formula": "z = sin(#*x)*y", "domain": ["#/3 <= r <= 1"])j",
               R"j("formula": "(u + ?*v^2/2, v + ?*u*v/2, #*u*v)", "range": [0, 1])j",
               R"j("formula": "#*x^2 + #*y^2 + z^2 = 2", "domain": ["z >= ?*x + ?*y + ?"])j"),
      "xyz", R"j({"id": "edge", "work": "F", "over": "D"},
                 {"id": "inside", "flux": "curl F", "over": "D"})j");
}

TEST_CASE("the divergence theorem holds for random polynomial fields") {
  check_theorem(GENERATE(R"j("solid": ["#*(x - ?)^2 + #*y^2 + ?*y*z + #*z^2 <= 1"])j",
                         R"j("solid": ["#*x^2 + #*y^2 <= z <= # + ?*x + ?*y"])j",
                         R"j("solid": ["x >= ?/4, y >= ?/4, z >= 0", "#*x + #*y + #*z <= 1"])j",
                         R"j("solid": ["rho <= 1.5", "(x - ?)^2 + (y - ?)^2 >= #/4"])j"),
                "xyz", R"j({"id": "edge", "flux": "F", "over": "D"},
                           {"id": "inside", "integral": "div F", "over": "D"})j");
}

}  // namespace vitrine::exhibits::maths
