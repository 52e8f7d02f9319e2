#include "exhibits/maths/analysis/constraint.hpp"
#include "tests/exhibits/plot/plots.hpp"

namespace vitrine::exhibits::maths {

TEST_CASE("the box holds a graph that ends, whatever else is drawn") {
  for (const std::string other : {"", R"(, {"point": [5, 1, 1]})"}) {
    const nlohmann::json objects = inspected(make_plot(described(R"j(
      {"id": "S", "formula": "z = sqrt(9 - x^2 - y^2)"}, {"id": "I", "integral": "1", "over": "S"},
      {"id": "W", "work": "<-y, x, 0>", "over": "S"})j" + other)));
    for (const char* id : {"I", "W"}) {
      CAPTURE(id, other);
      CHECK(number_in(objects, id, "value") == Approx(18 * pi).epsilon(1e-6));
      CHECK(objects[id]["cut_off"] == false);
    }
  }
  const Region trough = outline_plot(described(R"j({"formula": "z = sqrt(9 - x^2)"})j")).box;
  CHECK(trough.max.x == Approx(3.25).margin(0.25));
  CHECK(trough.max.y == 2);
}

TEST_CASE("a fitted wall cuts a graph off, and a given range does not") {
  const auto [own, shared, cut_off] = GENERATE(table<std::string, std::string, bool>(
      {{"", "", true},
       {R"("range": {"x": [0, 1]},)", "", true},
       {R"("range": [0, 1],)", "", false},
       {R"("range": {"x": [0, 1]},)", R"("range": {"y": [0, 1]},)", false}}));
  CAPTURE(own, shared);
  const nlohmann::json objects = inspected(make_plot(described(
      "{" + own + R"("id": "S", "formula": "z = x y"}, {"id": "I", "integral": "1", "over": "S"})",
      shared)));
  CHECK(objects["S"]["cut_off"] == cut_off);
  CHECK(objects["I"]["cut_off"] == cut_off);
}

TEST_CASE("a lone graph is not cut off at a height that it only approaches") {
  nlohmann::json lone{{"formula", "z = {x < 0: -x, x^2+1}"}};
  CHECK(inspected(make_plot(description_from_json(lone))).front()["cut_off"] == false);
  lone["range"] = {{"z", {0.5, 5}}};
  CHECK(inspected(make_plot(description_from_json(lone))).front()["cut_off"] == true);
}

TEST_CASE("the box holds a constraint that ends") {
  const auto greatest = [](const PlotResult& plot) {
    const ObjectResult& object = plot.objects[0];
    const Function constraint(object.constraints.at(0), object.parameters);
    const ConstrainedExtrema found = solve_lagrange(object.surface->surface, {constraint});
    CHECK_FALSE(found.extrema.cut_off);
    const auto best = std::ranges::find_if(found.points, &LagrangePoint::greatest);
    return best == found.points.end() ? no_value : best->value;
  };
  const PlotDescription circle = described(
      R"({"formula": "z = 3x + 4y", "constraint": "x^2 + y^2 = a^2"})", R"("params": {"a": 5},)");
  const PlotResult first = make_plot(circle);
  CHECK(greatest(first) == Approx(25));
  CHECK(greatest(make_plot(circle, {.params = {{"a", 8}}}, &first)) == Approx(40));
  const std::string ball =
      R"({"formula": "f(x,y,z) = x + 2y + 3z", "constraint": "x^2 + y^2 + z^2 = 14"})";
  CHECK(greatest(make_plot(described(ball))) == Approx(14));
  CHECK(greatest(make_plot(description_from_json(nlohmann::json::parse(ball)))) == Approx(14));
  const Region box = outline_plot(described(R"({"formula": "x y", "constraint": "y = x^2"})")).box;
  CHECK((box.max.x == 2 && box.max.y == 2));
}

TEST_CASE("d is a slider in an integrand only if it is listed") {
  const PlotResult plot = make_plot(
      described(R"({"id": "D", "region": "r <= 1"}, {"id": "I", "integral": "d", "over": "D"})",
                R"("params": {"d": 2},)"));
  CHECK(number_in(inspected(plot), "I", "value") == about(2 * pi));
}

TEST_CASE("a corner or a jump has no derivative, and a smooth join has") {
  const nlohmann::json objects = inspected(make_plot(described(R"j(
    {"id": "corner", "formula": "<|t|, t>", "range": [-1, 1], "at": 0},
    {"id": "jump", "formula": "<t, if(t<0, 0, 1)>", "range": [-1, 1], "at": 0},
    {"id": "join", "formula": "<t, t|t|>", "range": [-1, 1], "at": 0},
    {"id": "beside", "formula": "<t, |t|>", "range": [-1, 1], "at": 0.001},
    {"id": "fold", "formula": "<u, v, |u|>", "range": [-1, 1], "at": [0, 0]},
    {"id": "bend", "formula": "<u, v, u|u|>", "range": [-1, 1], "at": [0, 0]},
    {"id": "F", "field": "<|x|, 0, 0>"}, {"id": "G", "field": "<x + |y|, 0, 0>"})j")));
  for (const char* id : {"corner", "jump"}) {
    CAPTURE(id);
    CHECK(objects[id]["T"].is_null());
    CHECK(objects[id]["curvature"].is_null());
    CHECK(objects[id]["position"].is_array());
  }
  CHECK(is_near(objects["join"]["T"], {1, 0, 0}));
  CHECK(objects["join"]["curvature"].is_null());
  CHECK(number_in(objects, "beside", "curvature") == 0);
  CHECK(objects["fold"]["normal"].is_null());
  CHECK(is_near(objects["bend"]["normal"], {0, 0, 1}));
  CHECK(objects["F"]["divergence"].is_null());
  CHECK(number_in(objects, "G", "divergence") == 1);
  CHECK(objects["G"]["curl"].is_null());
}

TEST_CASE("work is written round a boundary only if it follows the right-hand rule") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "S", "formula": "x^2 + y^2 - z = 0", "domain": "z <= 1"},
    {"id": "U", "formula": "x^2 + y^2 = z", "domain": "z <= 1"},
    {"id": "down", "work": "<-y, x>/2", "over": "S"}, {"id": "up", "work": "<-y, x>/2", "over": "U"},
    {"work": "<-y, x>/2", "over": "S", "reverse": true},
    {"work": "<-y, x>/2", "over": "U", "reverse": true}, {"id": "Q", "flux": "k", "over": "U"})j"));
  const nlohmann::json objects = inspected(plot);
  for (const char* id : {"down", "up", "Q"}) {
    CHECK(number_in(objects, id, "value") == about(pi));
  }
  CHECK(plot.objects[2].readouts.at(0).latex.starts_with(R"(\oint_{C})"));
  CHECK(plot.objects[3].readouts.at(0).latex.starts_with(R"(\oint_{\partial U})"));
  CHECK(plot.objects[4].readouts.at(0).latex.starts_with(R"(\oint_{\partial S})"));
  CHECK(plot.objects[5].readouts.at(0).latex.starts_with(R"(\oint_{C})"));
}

}  // namespace vitrine::exhibits::maths
