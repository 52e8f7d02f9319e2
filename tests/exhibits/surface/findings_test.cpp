#include "exhibits/scene/description.hpp"
#include "tests/exhibits/surface/visited_surface.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::tests {
namespace {

/// The readouts, as the handout has them.
std::string readouts_of(const std::string& keys) {
  VisitedSurface visit(keys);
  visit.inspect();
  exhibits::Description description;
  visit.exhibit().describe(description);
  std::string text;
  for (const exhibits::RichText& note : description.notes) {
    for (const exhibits::TextRun& run : note) {
      text += run.text;
    }
    text += "\n";
  }
  return text;
}

}  // namespace

TEST_CASE("The least and greatest values are reported", "[findings]") {
  const nlohmann::json triangle =
      VisitedSurface(
          "formula = '2+2x+2y-x^2-y^2'\nrange = [0, 9]\nshow = ['extrema']\n"
          "domain = ['x >= 0', '0 <= y <= 9 - x']")
          .inspect();
  CHECK(triangle["least"]["value"].get<double>() == Approx(-61));
  CHECK(triangle["least"]["points"].size() == 2);
  CHECK(triangle["greatest"]["points"][0][2].get<double>() == Approx(4));
  CHECK(triangle["in_this_box"] == false);

  const nlohmann::json line = VisitedSurface("formula = 'x y'\nconstraint = 'x + y = 1'").inspect();
  CHECK(line.at("least").is_null());
  CHECK(line["greatest"]["value"].get<double>() == Approx(0.25));

  const nlohmann::json ellipse =
      VisitedSurface(
          "draw = [{ id = 'A', formula = 'f(x,y,z) = x+2y+3z', range = [-3, 3], "
          "constraint = ['x-y+z = 1', 'x^2+y^2 = 1'] }]")
          .inspect()["objects"]["A"];
  CHECK(ellipse["greatest"]["value"].get<double>() == Approx(3 + std::sqrt(29)));
  CHECK(ellipse["lagrange_points"].at(0)["mu"].get<double>() == Approx(std::sqrt(29) / 2));
}

TEST_CASE("Readouts say no more and no less than is so", "[findings]") {
  const auto [keys, words] = GENERATE(table<std::string, std::string>(
      {{"formula = 'x^3 - 3x'\nconstraint = 'y = 0'", "the greatest $f$ is $2$ in this box"},
       {"formula = 'x + y'\nconstraint = 'x^2+y^2 = 1'", "is $\\sqrt{2} \\approx 1.41421$, at"},
       {"formula = 'x + y'\nconstraint = '(x^2+y^2-1)^2 = 0'", "$∇g = 0$ there is no multiplier"},
       {"formula = '1 - |x|'\nshow = ['critical-points']", "$f_x$ does not exist where $x = 0$"},
       {"formula = '(x^3+y^3)^(1/3)'\nshow = ['gradient']\npoint = [0, 0]",
        "$f_y = 1$\nBoth partial derivatives exist"},
       {"formula = 'x^2+y^2+z^2 = 1'\nshow = ['levels']\nlevels = [1]", "z^{2} = 2$"},
       {"formula = 'x^2 + y^2 = 1'", "circular cylinder"}}));
  const std::string readouts = readouts_of(keys);
  INFO(readouts);
  CHECK(readouts.find(words) != std::string::npos);
}

}  // namespace vitrine::tests
