#include <set>

#include "exhibits/base/threaded_jobs.hpp"
#include "tests/exhibits/plot/plots.hpp"

namespace vitrine::exhibits::maths {

TEST_CASE("only what depends on a slider is made again") {
  const PlotDescription description = described(
      stokes_figure + R"j(, {"formula": "(cos t, sin t, t/4)", "at": "b", "show": "tnb"})j");
  PlotState state{.params = {{"a", 1}, {"b", 1}}, .least_box = outline_plot(description).box};
  ThreadedJobs jobs({.helpers = 1});
  const PlotResult first = refine_plot(make_plot(description, state, nullptr, jobs), jobs);
  const auto remade = [&](const PlotResult& next) {
    std::string ids;
    for (std::size_t i = 0; i < next.objects.size(); ++i) {
      ids += next.objects[i].body == first.objects[i].body ? "" : next.objects[i].id;
    }
    return ids;
  };
  state.params["b"] = 2;
  const PlotResult marked = make_plot(description, state, &first, jobs);
  CHECK(remade(marked).empty());
  CHECK(marked.objects[7].marks != first.objects[7].marks);
  CHECK_FALSE(marked.rough);

  state.params["a"] = 0.5;
  const PlotResult moved = make_plot(description, state, &first, jobs);
  CHECK(remade(moved) == "BCWQ");
  CHECK(moved.rough);
  CHECK(refine_plot(moved, jobs, [] { return true; }).rough);
  CHECK(inspected(moved) == inspected(make_plot(description, state)));

  state.params["a"] = 1;
  state.hidden = {{"G", false}};
  CHECK(remade(make_plot(description, state, &first, jobs)) == "G");
}

TEST_CASE("a point that is dragged to a wall does not push it") {
  const PlotDescription description =
      described(R"({"id": "P", "point": [1, 2.3], "drag": true}, {"vector": "P"})");
  const Region box = outline_plot(description).box;
  const PlotResult plot = make_plot(description, {.points = {{"P", box.max}}, .least_box = box});
  CHECK((plot.box.min == box.min && plot.box.max == box.max));
  CHECK(plot.objects[0].point == glm::dvec3(box.max.x, box.max.y, 0));
}

TEST_CASE("a fault in a description names its object, key and character") {
  const auto [last, message] = GENERATE(table<std::string, std::string>({
      {R"({"vector": "p × q"})",
       R"(object "4", vector, character 5: a vector is wanted here, but 'q')"},
      {R"({"field": "curl G"})", R"(field, character 6: a vector is wanted here, but 'G')"},
      {R"({"integral": "x + H", "over": "E"})", "character 5: no object has the id 'H'"},
      {R"({"vector": "p + later"}, {"id": "later", "vector": "p"})",
       "character 5: 'later' is this object or comes later"},
      {R"({"work": "p", "over": "D"}, {"id": "D", "region": "r < 1"})", R"(over: "D" comes later)"},
      {R"({"work": "p", "over": "D"})", R"(over: no object has the id "D")"},
      {R"({"work": "p", "over": "E"})", R"(over: "E" is a solid; take work along)"},
      {R"({"flux": "p", "over": "C"})", R"(over: "C" is a curve; take flux)"},
      {R"({"integral": "1", "over": "p"})", R"(over: "p" is a vector; integrate over)"},
      {R"({"integral": "2p", "over": "E"})", "character 2: a number is wanted here, but 'p'"},
      {R"({"integral": "t", "over": "C"})", "character 1: an integrand is a function of x"},
      {R"({"integral": "x y dx dy", "over": "E"})", "character 5: an integrand is written without"},
      {R"({"integral": "r dr dtheta", "over": "E"})", "character 3: an integrand is written"},
      {R"({"formula": "z=x+p"})", "character 5: a number is wanted here, but 'p'"},
      {R"({"formula": "z=1+p"})", "character 5: a number is wanted here, but 'p'"},
      {R"({"riemann": "x y+p"})", "character 5: a number is wanted here, but 'p'"},
      {R"({"vector": "p + w"})", "character 5: a vector is wanted here, but 'w'"},
      {R"({"work": "C", "over": "C"})", "character 1: 'C' is a curve"},
      {R"({"formula": "z = x + E"})", "character 9: 'E' is a solid"},
      {R"({"intersect": ["C", "E"]})", R"(intersect: "C" is a curve)"},
      {R"({"region": ["x > 0", "y < z"]})", "region, item 2, character 5: this cannot depend on z"},
      {R"({"solid": ["x > 0", "y = z"]})", "item 2, character 5: an inequality is wanted"},
      {R"({"formula": "z = x", "domain": ["x < 1", "y < b"]})",
       "domain, item 2, character 5: 'b' has no value"},
      {R"({"formula": "z = x", "show": ["traces", "tnb"]})",
       R"(show, item 2: a surface cannot show "tnb")"},
      {R"({"formula": "z = x", "range": {"x": [0, "1 +"]}})", "range.x, item 2, character 4"},
      {R"({"id": "p", "point": [1, 2]})", R"(id: two objects have the id "p")"},
      {R"({"point": [1, 2], "over": "C"})", R"(over: "over" does not go with point)"},
      {R"({"point": [1, 2], "color": "red"})", "color: this is not what color takes"},
      {R"({"solid": "x < 1", "region": "x < 1"})", "cannot be both region and solid"},
      {R"({"id": "X"})", "does not say what to draw"},
  }));
  PlotDescription description;
  try {
    description = described(R"j({"id": "p", "vector": "<1, 2, 3>"}, {"id": "E", "solid": "rho < 1"},
                                {"id": "C", "formula": "(t, t, t)"},)j" +
                            last);
    outline_plot(description);
    FAIL("no error for " + last);
  } catch (const PlotError& error) {
    CHECK_THAT(with_place(error, description), Catch::Contains(message));
  }
}

TEST_CASE("objects, arrows, boxes and borrowed terms are limited") {
  PlotDescription many = described(R"({"point": [1, 2]})");
  many.objects.resize(max_plot_objects, PlotObject(many.objects[0]));
  std::set<std::uint32_t> colors;
  for (const ObjectResult& object : make_plot(many).objects) {
    colors.insert(object.tint.rgb);
  }
  CHECK(colors.size() == max_plot_objects);
  many.objects.push_back(many.objects[0]);
  CHECK_THROWS_AS(make_plot(many), PlotError);

  const PlotResult plot = make_plot(
      described(R"({"riemann": "1", "boxes": 1e9}, {"field": "<1, 1, 1>", "arrows": 99})"));
  REQUIRE(plot.faults.size() == 2);
  CHECK(plot.faults[0].place().key == "boxes");
  CHECK(std::get<double>(plot.objects[0].facts.at("boxes")) == max_riemann_boxes);
  CHECK(std::ssize(plot.objects[1].body->arrows) == max_field_arrows);

  std::string doubling = R"({"id": "F0", "field": "<x, y, z>"})";
  for (int i = 1; i < 40; ++i) {
    const std::string earlier = "F" + std::to_string(i - 1);
    doubling.append(R"(, {"id": "F)" + std::to_string(i) + R"(", "field": ")")
        .append(earlier)
        .append(" + ")
        .append(earlier)
        .append("\"}");
  }
  CHECK_THROWS_WITH(outline_plot(described(doubling)), Catch::Contains("5000 terms"));
}

TEST_CASE("what has no value is said to have none, and is not drawn") {
  const PlotResult plot = make_plot(described(R"j(
    {"id": "P", "point": "(1/a, 0, 0)"}, {"vector": "P", "label": "v"}, {"id": "s", "segment": ["P", "(1, 1)"]},
    {"id": "T", "polygon": ["P", "(1, 1)", "(0, 1)"]}, {"field": "P", "flow": ["P"], "show": ["curl", "particles"]},
    {"riemann": "P_x"}, {"formula": "P + <t, t, t>", "show": "tnb"}, {"solid": "z < P_x", "show": ["slice", "shadow"]},
    {"work": "i", "over": "s"}, {"flux": "k", "over": "T"}, {"formula": "(t, t^2)", "range": [0, "a"]})j",
                                              R"("params": {"a": 0},)"));
  const nlohmann::json objects = inspected(plot);
  CHECK(objects["P"]["value"].is_null());
  CHECK(objects["T"]["area"].is_null());
  CHECK(plot.objects[0].readouts.at(0).remark == Readout::Remark::undefined);
  CHECK(std::isfinite(glm::length(plot.box.size())));
  for (std::size_t i = 0; i < 8; ++i) {
    const PlotGeometry& body = *plot.objects[i].body;
    CHECK(body.dots.size() + body.arrows.size() + body.strokes.size() + body.sheets.size() == 0);
  }
}

TEST_CASE("an object is written as JSON that reads back the same") {
  for (const PlotObject& object : described(stokes_figure + R"j(,
         {"polygon": [[0, 0], "(1, 0)", [0, "a"]], "reverse": true},
         {"formula": ["u", "v", 0], "range": {"u": [0, "pi"]}, "at": [1, 2], "levels": [0.1]},
         {"riemann": "x", "boxes": 3, "range": [0, 1], "sample": "middle"})j")
                                      .objects) {
    CHECK(object_from_json(object_to_json(object), 0) == object);
  }
}

}  // namespace vitrine::exhibits::maths
