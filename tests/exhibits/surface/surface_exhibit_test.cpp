#include <cmath>

#include "tests/exhibits/surface/visited_surface.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;
using tests::VisitedSurface;

Approx about(double value) {
  return Approx(value).margin(1e-6);
}

double number(const json& value) {
  return value.get<double>();
}

glm::vec3 size_of(const json& reply) {
  const auto along = [&](int axis) {
    return number(reply["max"][axis]) - number(reply["min"][axis]);
  };
  return {along(0), along(1), along(2)};
}

}  // namespace

TEST_CASE("Dragging d takes a hyperboloid through the cone") {
  VisitedSurface visit("kind = 'quadric'");
  CHECK(visit.inspect()["classification"] == "hyperboloid of one sheet");
  CHECK(visit.inspect()["params"].size() == 7);
  const glm::vec3 from = visit.control("/sliders/d/from");
  const glm::vec3 to = visit.control("/sliders/d/to");
  visit.drag(visit.control("/sliders/d/knob"), glm::mix(from, to, 0.485F));
  CHECK(visit.inspect()["classification"] == "cone");
  visit.drag(visit.control("/sliders/d/knob"), glm::mix(from, to, 0.375F));
  CHECK(visit.inspect()["params"]["d"] == -1);
  CHECK(visit.inspect()["classification"] == "hyperboloid of two sheets");
}

TEST_CASE("A preset eases there and ends exactly") {
  VisitedSurface visit("kind = 'quadric'");
  visit.click(visit.control("/buttons/Saddle"));
  CHECK(visit.inspect()["classification"] == "hyperbolic paraboloid");
}

TEST_CASE("Every control of a lesson spans 2.5 degrees, within the picture") {
  const std::string kind =
      GENERATE("quadric", "tangent-plane", "gradient-levels", "saddle-extrema");
  VisitedSurface visit("kind = '" + kind + "'");
  const json controls = visit.inspect()["controls"];
  std::vector<std::string> paths;
  for (const auto& slider : controls["sliders"].items()) {
    paths.push_back("/sliders/" + slider.key() + "/to");
  }
  for (const auto& button : controls["buttons"].items()) {
    paths.push_back("/buttons/" + button.key());
  }
  const glm::vec3 ahead =
      glm::normalize(glm::vec3(visit.venue().glide_to("s").viewpoint.target) - visit.eye());
  const glm::vec3 right = glm::normalize(glm::cross(ahead, {0, 1, 0}));
  const glm::vec3 up = glm::cross(right, ahead);
  for (const std::string& path : paths) {
    CAPTURE(kind, path);
    const glm::vec3 aim = glm::normalize(visit.control(path) - visit.eye());
    const auto target_at = [&](float degrees) {
      const glm::vec3 across = glm::normalize(up - aim * glm::dot(up, aim));
      const pointers::Ray ray{visit.eye(),
                              glm::normalize(aim + std::tan(glm::radians(degrees)) * across)};
      return visit.venue().pick(ray, visit.eye()).value_or(pointers::Hit{}).target;
    };
    const pointers::TargetId target = target_at(0);
    int twentieths = 0;
    for (int step = -50; step <= 50; ++step) {
      twentieths += target_at(static_cast<float>(step) / 20) == target ? 1 : 0;
    }
    CHECK(twentieths >= 50);
    CHECK(twentieths < 100);
    const float top = std::tan(design_fov / 2) * glm::dot(aim, ahead);
    CHECK(std::abs(glm::dot(aim, up)) < top);
    CHECK(std::abs(glm::dot(aim, right)) < top * design_aspect);
  }
}

TEST_CASE("The point goes where it is dragged, and stays on the surface") {
  VisitedSurface visit(
      "formula = 'x^2 + y^2 + z^2 = 3'\nshow = ['tangent-plane']\npoint = [1, 1, 1]");
  const glm::vec3 start = visit.control("/point");
  const glm::vec3 goal = start - glm::vec3(0, 0.4F, 0);
  visit.drag(start, goal);
  CHECK(glm::distance(glm::normalize(visit.control("/point") - visit.eye()),
                      glm::normalize(goal - visit.eye())) < 2e-3F);
  visit.drag(visit.control("/point"), start + glm::vec3(0, 5, 0));
  const json point = visit.inspect()["point"];
  CHECK(std::hypot(number(point["x"]), number(point["y"]), number(point["z"])) ==
        about(std::sqrt(3)));
  CHECK(number(point["z"]) > 1.2);
}

TEST_CASE("The point says where there is no plane and no value") {
  const auto tangency = [](const std::string& formula) {
    return VisitedSurface("show = ['tangent-plane']\npoint = [0, 0]\nformula = '" + formula + "'")
        .inspect()["point"]["tangency"];
  };
  CHECK(tangency("x y") == "plane");
  CHECK(tangency("sqrt(x^2+y^2)") == "corner");
  CHECK(tangency("sin(x^2+y^2)/(x^2+y^2)") == "undefined");
}

TEST_CASE("Critical points are reported, and the dragged point rests on one, even in a pit") {
  VisitedSurface visit(
      "formula = 'x^3 - 3.1x + y^2'\nshow = ['critical-points']\npoint = [1.04, 0.02]");
  const json points = visit.inspect()["critical_points"];
  REQUIRE(points.size() == 2);
  CHECK(points[0]["type"] == "saddle");
  CHECK(points[1]["type"] == "minimum");
  visit.click(visit.control("/buttons/Critical points"));
  CHECK(!visit.inspect().contains("point"));
  visit.click(visit.control("/buttons/Critical points"));
  visit.drag(visit.control("/point"), visit.control("/point"));
  CHECK(number(visit.inspect()["point"]["x"]) == about(std::sqrt(3.1 / 3)));
}

TEST_CASE("A constrained point keeps to its curve") {
  VisitedSurface visit("formula = 'z = x^2+2y^2'\nconstraint = 'x^2+y^2=1'\npoint = [1, 1]");
  const json found = visit.inspect()["lagrange_points"];
  REQUIRE(found.size() == 4);
  CHECK(number(found[0]["lambda"]) == about(1));
  CHECK(number(found[1]["lambda"]) == about(2));
  visit.drag(visit.control("/point"), visit.control("/point") + glm::vec3(0.3F, 0.3F, 0));
  const json point = visit.inspect()["point"];
  CHECK(std::hypot(number(point["x"]), number(point["y"])) == about(1));
  CHECK(number(point["x"]) != about(std::sqrt(0.5)));
}

TEST_CASE("A typed formula gets its sliders, and a bad one keeps the last surface") {
  VisitedSurface visit("formula = 'x y'\neditable = true");
  CHECK(!visit.exhibit().wants_keyboard());
  visit.click(visit.control("/field"));
  REQUIRE(visit.exhibit().wants_keyboard());
  visit.exhibit().on_text("x^2 + y^2 + z^2 = k");
  CHECK(visit.inspect()["formula"] == "x y");
  visit.venue().update({1, visit.eye()});
  const json good = visit.inspect();
  CHECK(good["classification"] == "sphere");
  CHECK(good["controls"]["sliders"].contains("k"));

  visit.exhibit().on_text(" + )");
  visit.exhibit().on_key(EditKey::enter);
  visit.venue().update({0, visit.eye()});
  const json bad = visit.inspect();
  CHECK(bad["problem"].get<std::string>().starts_with("at character 23"));
  CHECK(bad["formula"] == good["formula"]);
  CHECK(bad["triangles"] == good["triangles"]);
}

TEST_CASE("A quadric typed over a graph is shown whole") {
  VisitedSurface visit("formula = 'x y'\neditable = true\nrange = { x = [-1, 1], y = [-1, 1] }");
  visit.click(visit.control("/field"));
  visit.exhibit().on_text("x^2 + y^2 + z^2 = 25");
  visit.venue().update({1, visit.eye()});
  const json sphere = visit.inspect();
  CHECK(sphere["range"]["x"] == json({-6.0, 6.0}));
  CHECK(sphere["triangles"].get<int>() > 1000);
}

TEST_CASE("Shapes keep their proportions, and a hill fills its box") {
  const glm::vec3 ball = size_of(
      VisitedSurface(
          "formula = 'x^2+y^2+z^2=1'\nrange = { x = [-3, 3], y = [-2, 2], z = [-1.5, 1.5] }")
          .inspect());
  CHECK(ball.x == Approx(ball.y).epsilon(0.01));
  CHECK(ball.z == Approx(ball.y).epsilon(0.01));

  const json hill =
      VisitedSurface("formula = 'z = 1000-0.005x^2-0.01y^2'\nrange = [-200, 200]").inspect();
  CHECK(size_of(hill).y > 1.4F);
  CHECK(number(hill["range"]["z"][1]) >= 1000);
}

TEST_CASE("A fitted graph flattens with its slider, and is not cut as it grows") {
  VisitedSurface visit("formula = 'a x y'");
  const float height = size_of(visit.inspect()).y;
  visit.exhibit().set_param("a", 0.5);
  CHECK(size_of(visit.inspect()).y == Approx(height / 2).epsilon(0.01));
  visit.exhibit().set_param("a", 3);
  CHECK(number(visit.inspect()["range"]["z"][1]) >= 12);
  CHECK_THROWS_AS(visit.exhibit().set_param("a", 6), CommandError);
  CHECK_THROWS_AS(visit.exhibit().set_param("b", 1), CommandError);
}

TEST_CASE("Of many changes, only the first and the latest are drawn") {
  VisitedSurface visit("formula = 'a x y'");
  visit.inspect();
  for (int i = 1; i <= 100; ++i) {
    visit.exhibit().set_param("a", i / 100.0);
  }
  int drawings = 0;
  while (visit.venue().wait_for_next()) {
    ++drawings;
  }
  CHECK(drawings <= 2);
  CHECK(visit.inspect()["params"]["a"] == 1);
}

TEST_CASE("From above, a graph is flat and faces the visitor") {
  VisitedSurface visit("kind = 'gradient-levels'");
  const std::size_t nodes = (visit.inspect(), visit.venue().node_count());
  visit.click(visit.control("/buttons/From above"));
  CHECK(visit.inspect()["view"] == "top");
  CHECK(size_of(visit.inspect()).z < size_of(visit.inspect()).y / 2);
  visit.click(visit.control("/buttons/From above"));
  CHECK(visit.inspect()["view"] == "front");
  CHECK(visit.venue().node_count() == nodes);
}

TEST_CASE("A fault in a surface's keys is reported at its place") {
  const auto [keys, expected] = GENERATE(table<std::string, std::string>({
      {"formula = 'x² + )'", ":4:17: "},
      {"formula = ['cos t', 'sin t +* 1', 't']", ":4:29: "},
      {"formula = 'x'\ndomain = ['x < 1', 'y < q']", ":5:25: "},
      {"kind = 'surface'", "needs a formula"},
      {"formula = 'x'\nrange = [2, -2]", "lesser end first"},
      {"formula = 'x'\nresolution = 100000", "512"},
      {"formula = 'x'\nshow = ['tracse']", "\"traces\""},
      {"formula = 'x'\nshow = ['constraint']", "no constraint"},
      {"formula = 'x'\npoint = [9, 9]", "outside the ranges"},
      {"formula = 'x'\ncolors = ['blue']", "not a colour"},
      {"formula = 'x'\nparams = { a = 1 }", "no parameter \"a\""},
      {"formula = 'a x'\nparams = { a = { value = 3, max = 2 } }", "off its slider"},
      {"formula = 'a x'\npresets = [{ title = 'T', params = { A = 1 } }]", "\"a\""},
      {"formula = 'x + z^2 = 1'\nconstraint = 'x = y'", "needs a graph"},
  }));
  const std::string problems = VisitedSurface::problems_in(keys);
  CAPTURE(keys, problems);
  CHECK(problems.find(expected) != std::string::npos);
}

TEST_CASE("A lesson with the author's formula leaves its own example out") {
  const json reply = VisitedSurface("kind = 'saddle-extrema'\nformula = 'x^3-3xy^2'").inspect();
  CHECK(reply["title"] == "Saddles and extrema");
  CHECK(reply["params"].empty());
  CHECK(reply["critical_points"].at(0)["type"] == "inconclusive");
  CHECK(!reply["controls"]["buttons"].contains("Lagrange"));
}

}  // namespace vitrine::exhibits
