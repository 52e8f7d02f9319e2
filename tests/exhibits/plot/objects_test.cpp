#include "tests/exhibits/plot/plots.hpp"

namespace vitrine::exhibits::maths {

TEST_CASE("both sides of Stokes's theorem agree, in a box that was fitted to them") {
  const PlotResult plot = make_plot(described(stokes_figure));
  const nlohmann::json objects = inspected(plot);
  CHECK(number_in(objects, "W", "value") == about(pi));
  CHECK(number_in(objects, "Q", "value") == about(pi));
  CHECK(number_in(objects, "B", "area") == about(pi * std::sqrt(2)));
  CHECK(objects["W"]["cut_off"] == false);
  CHECK(objects["A"]["cut_off"] == true);
  CHECK(plot.sliders == std::vector<std::string>{"a"});
  const std::vector<Polyline>& ellipse = plot.objects[2].body->strokes.at(0).lines;
  REQUIRE(ellipse.size() == 1);
  CHECK(ellipse[0].front() == ellipse[0].back());
  for (const glm::dvec3& point : ellipse[0]) {
    REQUIRE(std::abs(std::hypot(point.x, point.y) - 1) + std::abs(point.y + point.z - 2) < 1e-10);
  }
  CHECK(plot.objects[2].marks->labels.at(0).text == "$C$");
  for (const PlotArrow& head : plot.objects[4].body->arrows) {
    CHECK(glm::cross(head.from, head.along).z > 0);
  }
  CHECK(plot.objects[5].body == nullptr);
  CHECK(plot.objects[6].body->arrows.at(0).along.z > 0);
}

TEST_CASE("points, vectors and figures of them follow a dragged point") {
  const PlotDescription description = described(R"j(
    {"id": "P", "point": [1, 0, 0], "drag": true}, {"id": "Q", "point": "(0, 2, 0)"},
    {"id": "R", "point": "P + (a - P_x) i + 3k"},
    {"id": "u", "vector": "Q - P", "from": "P"}, {"id": "v", "vector": "R - P", "from": "P"},
    {"id": "n", "vector": "u × v", "from": "P"}, {"id": "s", "segment": ["P", "Q"]},
    {"id": "T", "polygon": ["P", "Q", "R"]}, {"id": "M", "polygon": ["P", "Q", "Q + v", "R"]},
    {"id": "f", "formula": "z = x^2 y"}, {"id": "g", "vector": "grad f", "from": "Q + P"})j",
                                                R"("params": {"a": 0},)");
  nlohmann::json objects = inspected(make_plot(description));
  CHECK(is_near(objects["n"]["value"], {6, 3, 2}));
  CHECK(number_in(objects, "n", "length") == Approx(7));
  CHECK(number_in(objects, "s", "length") == Approx(std::sqrt(5)));
  CHECK(number_in(objects, "T", "area") == Approx(3.5));
  CHECK(number_in(objects, "M", "area") == Approx(7));
  CHECK(is_near(objects["g"]["value"], {4, 1, 0}));
  objects = inspected(make_plot(description, {.points = {{"P", {2, 0, 0}}}}));
  CHECK(is_near(objects["n"]["value"], {6, 6, 4}));
}

TEST_CASE("a curve has its frame, and a parametric surface its normal") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "C", "formula": "r(t) = <3 cos t, 3 sin t, 4t>", "at": 0,
     "show": ["tnb", "velocity", "osculating-circle"]},
    {"id": "D", "formula": "(3 cos t, 3 sin t, 4t)", "at": "0", "reverse": true},
    {"id": "L", "formula": "(t, 2t)", "range": [0, 1]},
    {"id": "S", "formula": "(u cos v, u sin v, u)", "range": {"u": [0, 1]}, "at": [1, 0],
     "show": ["tangent-plane", "area-element"]})j"));
  const nlohmann::json objects = inspected(plot);
  CHECK(is_near(objects["C"]["T"], {0, 0.6, 0.8}));
  CHECK(is_near(objects["C"]["N"], {-1, 0, 0}));
  CHECK(is_near(objects["C"]["B"], {0, -0.8, 0.6}));
  CHECK(is_near(objects["D"]["T"], {0, -0.6, -0.8}));
  CHECK(number_in(objects, "C", "curvature") == Approx(0.12));
  CHECK(number_in(objects, "C", "torsion") == Approx(0.16));
  CHECK(number_in(objects, "C", "length") == about(10 * pi));
  CHECK(objects["L"]["N"].is_null());
  CHECK(plot.objects[1].marks->arrows.at(0).along.z < 0);
  CHECK(is_near(objects["S"]["normal"], glm::normalize(glm::dvec3(-1, 0, 1))));
  CHECK(number_in(objects, "S", "area") == about(pi * std::sqrt(2)));
  CHECK(plot.objects[3].marks->sheets.size() == 2);
}

TEST_CASE("a solid is closed, faces out, and has its edges") {
  const auto [inequalities, volume, edges] = GENERATE(table<std::string, double, double>(
      {{R"("x^2 + y^2 <= z", "z <= 4")", 8 * pi, 4 * pi},
       {R"("x >= 0, y >= 0, z >= 0", "x + y + z <= 1")", 1.0 / 6, 3 + 3 * std::sqrt(2)},
       {R"("|x| + |y| + |z| <= 1")", 4.0 / 3, 12 * std::sqrt(2)},
       {R"j("max(|x|, |y|, |z|) <= 1")j", 8, 24},
       {R"("rho <= 2", "phi <= pi/3")", 8 * pi / 3, 2 * pi * std::sqrt(3)},
       {R"("0 <= r <= 1, 0 <= theta <= 3pi/2, 0 <= z <= 1")", 0.75 * pi, 3 * pi + 7},
       {R"j("0 <= z <= sqrt(1 - x^2 - y^2)")j", 2 * pi / 3, 2 * pi},
       {R"("(x - 50)^2 + y^2 + z^2 <= 9")", 36 * pi, 0},
       {R"("x^2 + y^2 <= 1", "x^2 + z^2 <= 1")", 16.0 / 3, 15.2808}}));
  CAPTURE(inequalities);
  const PlotResult plot = make_plot(described(R"({"id": "E", "solid": [)" + inequalities + "]}"));
  const PlotGeometry& body = *plot.objects[0].body;
  CHECK(enclosed_volume(body.sheets.at(0).mesh) == Approx(volume).epsilon(0.015));
  // Each edge is drawn from both of its faces.
  CHECK((body.strokes.empty() ? 0 : drawn_length(body.strokes[0])) ==
        Approx(2 * edges).epsilon(0.01));
  CHECK(inspected(plot)["E"]["cut_off"] == false);
}

TEST_CASE("a solid that the box cuts is closed by the box, and says so") {
  const PlotResult plot =
      make_plot(described(R"({"solid": ["r <= 1"]})", R"("range": {"z": [0, 2]},)"));
  CHECK(enclosed_volume(plot.objects[0].body->sheets.at(0).mesh) == Approx(2 * pi).epsilon(0.01));
  CHECK(plot.objects[0].readouts.at(0).remark == Readout::Remark::cut_off);
  const PlotResult nothing = make_plot(described(R"({"solid": ["x^2 < -1"]})"));
  CHECK(nothing.objects[0].readouts.back().remark == Readout::Remark::empty);
}

TEST_CASE("a solid shows a slice, its shadow and an element") {
  const PlotResult plot = make_plot(described(
      R"({"id": "E", "solid": ["r^2 <= z <= 4"], "at": 1, "show": ["slice", "shadow", "volume-element"]})"));
  CHECK(number_in(inspected(plot), "E", "slice_area") == Approx(pi).epsilon(0.02));
  CHECK(render::bounds_of(plot.objects[0].body->sheets.at(1).mesh.positions).size().x == about(4));
  CHECK(enclosed_volume(plot.objects[0].marks->sheets.at(1).mesh) > 0);
  CHECK(plot.objects[0].readouts.back().latex == R"(dV = r\,dz\,dr\,d\theta)");
}

TEST_CASE("intersections are found whole, and each loop runs anticlockwise from above") {
  const auto [first, second, length] = GENERATE(table<std::string, std::string, double>(
      {{"rho = 2", "r = 1", 4 * pi},
       {"z = 8 - x^2 - y^2", "z = r^2", 4 * pi},
       {"z = 1", "z = sqrt(x^2 + y^2)", 2 * pi},
       {"((2 + cos v) cos u, (2 + cos v) sin u, sin v)", "z = 0.5", 8 * pi},
       {"x^4 + y^4 + z^4 = 2", "z = 1", 7.0177}}));
  CAPTURE(first, second);
  const PlotResult plot =
      make_plot(described(R"({"formula": ")" + first + R"("}, {"formula": ")" + second + R"("},
      {"id": "C", "intersect": ["1", "2"]}, {"id": "W", "work": "<-y, x>", "over": "C"})"));
  CHECK(drawn_length(plot.objects[2].body->strokes.at(0)) == Approx(length).epsilon(1e-3));
  CHECK(number_in(inspected(plot), "W", "value") > 2 * pi - 0.1);
}

TEST_CASE("Viviani's curve keeps its corner") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "A", "formula": "rho = 2", "domain": "z >= 0"}, {"id": "B", "formula": "r = 2 cos θ"},
    {"id": "C", "intersect": ["A", "B"]}, {"id": "W", "work": "<-y, x>", "over": "C"})j"));
  CHECK(drawn_length(plot.objects[2].body->strokes.at(0)) == Approx(7.6404).epsilon(3e-4));
  CHECK(number_in(inspected(plot), "W", "value") == about(2 * pi));
}

TEST_CASE("something tall does not widen the box") {
  for (const char* object :
       {R"({"riemann": "1e6 x y", "range": [-1, 1]})", R"j({"formula": "(cos t, sin t, 20t)"})j"}) {
    CHECK(outline_plot(described(object)).box.size().x < 2.5);
  }
}

TEST_CASE("two planes meet in a line across the box") {
  const PlotResult plot = make_plot(
      described(R"({"formula": "x = y"}, {"formula": "z = x"}, {"intersect": ["1", "2"]})",
                R"("range": [-1, 1],)"));
  CHECK(drawn_length(plot.objects[2].body->strokes.at(0)) == Approx(2 * std::sqrt(3)));
  CHECK(plot.objects[2].readouts.at(0).remark == Readout::Remark::cut_off);
}

TEST_CASE("a field's arrows are to the stated scale, and its flow lines close") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "F", "field": "-y i + x j", "flow": [1, 0], "point": [1, 1],
     "show": ["divergence", "curl", "particles"]},
    {"id": "G", "field": "<x, y>/r^3", "arrows": 20})j"));
  const ObjectResult& field = plot.objects[0];
  CHECK(plot.planar);
  for (const PlotArrow& arrow : field.body->arrows) {
    if (arrow.style == PlotArrow::Style::field) {
      REQUIRE(glm::distance(arrow.along, glm::dvec3(-arrow.from.y, arrow.from.x, 0) *
                                             field.key.value().scale) < 1e-12);
    }
  }
  CHECK(drawn_length(field.body->strokes.at(0)) == about(2 * pi));
  CHECK(is_near(inspected(plot)["F"]["curl"], {0, 0, 2}));
  const std::vector<glm::dvec3> before = particles_at(field.body->particles, 0);
  const std::vector<glm::dvec3> after = particles_at(field.body->particles, 1.7);
  REQUIRE(before.size() > 50);
  CHECK(before[0] != after[0]);
  CHECK(glm::length(before[0]) == Approx(glm::length(after[0])).epsilon(0.01));
  CHECK(plot.objects[1].key.value().shortened);
  CHECK(plot.objects[1].body->arrows.size() == 400);
}

TEST_CASE("Riemann boxes sum at the sample that is asked for") {
  const auto [sample, sum] = GENERATE(
      table<std::string, double>({{"upper-right", 34}, {"middle", 49}, {"lower-left", 58}}));
  const PlotResult plot = make_plot(described(
      R"({"id": "S", "riemann": "16 - x^2 - 2y^2", "boxes": "n", "range": [0, 2], "sample": ")" +
          sample + "\"}",
      R"("params": {"n": {"value": 2, "step": 1}},)"));
  CHECK(number_in(inspected(plot), "S", "value") == Approx(sum));
  CHECK(enclosed_volume(plot.objects[0].body->sheets.at(0).mesh) == Approx(sum).epsilon(0.05));
}

TEST_CASE("orientation is as stated, and reverse turns it") {
  const nlohmann::json objects = inspected(make_plot(described(R"j(
    {"id": "D", "region": ["1 <= r <= 2"]}, {"id": "ring", "work": "<-y, x>/2", "over": "D"},
    {"id": "back", "work": "<-y, x>/2", "over": "D", "reverse": true},
    {"id": "S", "formula": "x^2 + y^2 - z = 0", "domain": "z <= 1"},
    {"id": "down", "flux": "k", "over": "S"}, {"id": "rim", "work": "<-y, x>/2", "over": "S"},
    {"id": "U", "formula": "z = 1", "range": [0, 1], "reverse": true},
    {"id": "turned", "flux": "k", "over": "U"},
    {"id": "T", "polygon": [[0, 0, 1], [0, 1, 0], [1, 0, 0]]},
    {"id": "round", "work": "<-y, x>", "over": "T"},
    {"id": "E", "solid": "rho <= 1"}, {"id": "out", "flux": "<x, y, z>", "over": "E"})j")));
  CHECK(number_in(objects, "ring", "value") == about(3 * pi));
  CHECK(number_in(objects, "back", "value") == about(-3 * pi));
  CHECK(number_in(objects, "down", "value") == about(-pi));
  CHECK(number_in(objects, "rim", "value") == about(pi));
  CHECK(number_in(objects, "turned", "value") == about(-1));
  CHECK(number_in(objects, "round", "value") == about(1));
  CHECK(number_in(objects, "out", "value") == about(4 * pi));
}

TEST_CASE("an integral over a plane curve hangs a curtain, which the box holds") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "C", "formula": "(cos t, sin t)", "range": [0, "pi"]},
    {"id": "I", "integral": "2 + 3x^2 y", "over": "C"})j"));
  CHECK(number_in(inspected(plot), "I", "value") == about(2 * pi + 2));
  CHECK(render::bounds_of(plot.objects[1].body->sheets.at(0).mesh.positions).max.z ==
        about(2 + 2 / std::sqrt(3)));
  CHECK(plot.objects[1].caption == R"(\int_{C} \left(2 + 3 x^{2} y\right)\,ds)");
}

TEST_CASE("a lone formula is the surface that it was") {
  for (const char* text : {"z = sin x y", "x^2 + y^2 + z^2 = 25", "(cos t, sin t, t)"}) {
    const PlotResult plot = make_plot(description_from_json({{"formula", text}}));
    const Surface surface({Formula(text)});
    CHECK((plot.box.min == surface.box().min && plot.box.max == surface.box().max));
    CHECK(plot.objects[0].surface->mesh.mesh.positions ==
          mesh_surface(surface, inline_jobs()).mesh.positions);
    CHECK_FALSE(plot.rough);
  }
  const PlotResult shells = make_plot(description_from_json({{"formula", "f(x,y,z) = rho^2"}}));
  CHECK(shells.objects[0].body->sheets.size() >= 2);
}

}  // namespace vitrine::exhibits::maths
