#include <random>

#include "exhibits/maths/integration/integrals.hpp"
#include "tests/exhibits/plot/plots.hpp"

namespace vitrine::exhibits::maths {

TEST_CASE("an estimate shows only the digits that its error allows") {
  CHECK(latex_of({2.718281828, 1e-12}) == "2.71828");
  CHECK(latex_of({2.718281828, 4e-4}) == "2.718");
  CHECK(latex_of({2.718281828, 6e-4}) == "2.72");
  CHECK(latex_of({-27182.81828, 40}) == R"(-2.72 \times 10^{4})");
  CHECK(latex_of({2.718281828, 2}) == R"(3 \pm 3)");
  CHECK(latex_of({1e-3, 0.02}) == R"(0 \pm 0.03)");
  CHECK(latex_of({1e-17, 1e-13}) == "0");
  CHECK(latex_of({0, infinity}) == "?");
}

TEST_CASE("a closed form is shown when the value is known to have it") {
  CHECK(latex_of({8 * pi, 1e-11}) == R"(8\pi \approx 25.1327)");
  CHECK(latex_of({-12, 1e-11}) == "-12");
  CHECK(closed_form_of({-1.0 / 720, 1e-15}) == R"(-\frac{1}{720})");
  CHECK(closed_form_of({std::sqrt(8) / 3, 1e-12}) == R"(\frac{2\sqrt{2}}{3})");
  CHECK(closed_form_of({std::sqrt(2) * pi, 1e-12}) == R"(\sqrt{2}\,\pi)");
  CHECK(closed_form_of({pi + 1e-9, 1e-12}).empty());
  CHECK(closed_form_of({pi, 1e-5}).empty());
  std::mt19937_64 random(1);
  int fooled = 0;
  for (int i = 0; i < 2000; ++i) {
    const double value = std::ldexp(static_cast<double>(random() >> 11), -48);
    fooled += closed_form_of({value, value * std::pow(10, -8.5 - i % 5)}).empty() ? 0 : 1;
  }
  CHECK(fooled == 0);
}

TEST_CASE("an integrand with no value on part of its region has no integral") {
  const nlohmann::json found = inspected(make_plot(described(
      R"j({"id": "D", "region": "r <= 1"}, {"id": "I", "integral": "ln(x + 0.99)", "over": "D"})j")));
  CHECK(found["I"]["value"].is_null());
  CHECK(found["I"]["diverges"] == false);
}

TEST_CASE("what is too intricate to work out ends, and claims no more than is true") {
  // Each is half of its cube, by symmetry.
  const std::string condition = GENERATE("sin(9x) + sin(9y) + sin(9z)", "sin(200 x y z)");
  const Function x(Formula("x"));
  const Function y(Formula("y"));
  const Function z(Formula("z"));
  const Region cube{glm::dvec3(-1), glm::dvec3(1)};
  const Domain solid{3, cube, {x, y, z}, {}, {Function(Formula(condition))}, cube};
  for (const Effort effort : {Effort::quick, Effort::full}) {
    const Estimate volume = measure(solid, effort, inline_jobs()).size;
    CAPTURE(condition, volume.value, volume.error);
    CHECK(std::abs(volume.value - 4) <= volume.error);
  }
}

}  // namespace vitrine::exhibits::maths
