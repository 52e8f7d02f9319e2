#include <fstream>
#include <numbers>
#include <set>

#include "exhibits/base/change.hpp"
#include "exhibits/scene/description.hpp"
#include "exhibits/venue/staging.hpp"
#include "tests/exhibits/surface/visited_surface.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::tests {
namespace {

constexpr std::string_view stokes_keys = R"(
axes = "origin"
resolution = 16
params = { a = 1 }
draw = [
  { id = "A", formula = 'x^2 + y^2 = 1', opacity = 0.4 },
  { id = "B", formula = 'y + z = 2a', domain = ['x^2 + y^2 <= 1'], color = "#e08a2f" },
  { id = "C", intersect = ["A", "B"], label = '$C$' },
  { id = "F", field = '<-y^2, x, z^2>', arrows = 3 },
  { id = "W", work = "F", over = "C" },
  { id = "G", field = 'curl F', hidden = true, arrows = 3 },
  { id = "Q", flux = "G", over = "B" },
]
)";

constexpr std::string_view arrow_keys = R"(
range = [-3, 3]
draw = [{ id = "P", point = '(0, 1, 1)', drag = true }, { id = "v", vector = '2P' }]
)";

bool says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

exhibits::ExhibitState state_of(VisitedSurface& plot) {
  return plot.exhibit().visitor_state(exhibits::StateTime::settled);
}

void type_object(VisitedSurface& plot, std::string_view text) {
  plot.click(plot.control("/editor/add"));
  plot.exhibit().on_text(text);
  plot.venue().update({1, plot.eye()});
}

TEST_CASE("Both sides of Stokes's theorem are reported, and the legend gives them") {
  VisitedSurface plot{std::string(stokes_keys)};
  const nlohmann::json reply = plot.inspect();
  for (const char* id : {"W", "Q"}) {
    CHECK(reply["objects"][id]["value"].get<double>() == Approx(std::numbers::pi).epsilon(1e-6));
    CHECK(says(reply["legend"][id].dump(), "3.14159"));
  }
  CHECK(reply["objects"]["B"]["classification"] == "plane");
  exhibits::Description description;
  plot.exhibit().describe(description);
  CHECK(std::ranges::count_if(description.notes, [](const exhibits::RichText& note) {
          return note.at(0).text.find("3.14159") != std::string::npos;
        }) == 2);
}

TEST_CASE("A row of the legend switches its object, and the numbers stay") {
  VisitedSurface plot{std::string(stokes_keys)};
  const std::size_t triangles = plot.inspect()["triangles"];
  plot.click(plot.control("/legend/A"));
  CHECK(plot.inspect()["objects"]["A"]["hidden"] == true);
  CHECK(plot.inspect()["triangles"] < triangles);
  CHECK(plot.inspect()["objects"]["C"]["length"] > 7);
  plot.click(plot.control("/legend/A"));
  CHECK(plot.inspect()["triangles"] == triangles);
}

TEST_CASE("Every one of many objects is on some page of the legend") {
  std::string keys = "draw = [";
  for (int i = 0; i < 40; ++i) {
    keys += "{ point = [" + std::to_string(i) + ", 0, 1] },";
  }
  VisitedSurface plot(keys + "]");
  std::set<std::string> seen;
  for (int page = 0; page < 4; ++page) {
    const nlohmann::json rows = plot.inspect()["controls"]["legend"];
    for (const auto& row : rows.items()) {
      seen.insert(row.key());
    }
    plot.click(plot.control("/more"));
  }
  CHECK(seen.size() == 40);
}

TEST_CASE("Steps reveal objects and turn the view, and going back undoes that") {
  VisitedSurface plot(std::string(stokes_keys) + R"(
[[tour]]
step = [{ exhibit = "s", hide = ["A"] }, { reveal = ["G"], camera = { azimuth = 40, elevation = 25 } }]
)");
  const nlohmann::json opening = plot.inspect()["camera"];
  const glm::vec3 row = plot.control("/legend/A");
  const exhibits::Tour& tour = plot.venue().exhibition().tours.at(0);
  exhibits::stage_tour(plot.venue(), tour, 2, 0.5);
  plot.venue().update({1, plot.eye()});
  CHECK(plot.inspect()["objects"]["A"]["hidden"] == true);
  CHECK(plot.inspect()["objects"]["G"]["hidden"] == false);
  CHECK(plot.inspect()["camera"] == nlohmann::json{{"azimuth", 40}, {"elevation", 25}});
  CHECK(plot.control("/legend/A").x == Approx(row.x).margin(0.05));
  exhibits::stage_tour(plot.venue(), tour, 1, 0);
  CHECK(plot.inspect()["objects"]["G"]["hidden"] == true);
  CHECK(plot.inspect()["camera"] == opening);
}

TEST_CASE("The camera's angles are those from which the visitor sees the plot") {
  VisitedSurface plot(R"(
range = [-1, 1]
draw = [{ id = "O", point = '(0, 0, 0)', drag = true }, { id = "P", point = '(0.5, 0.5, 0)', drag = true }]
presets = [{ title = "Along", camera = { azimuth = 45, elevation = 0 } }]
)");
  plot.click(plot.control("/buttons/Along"));
  const glm::vec3 origin = plot.control("/points/O");
  CHECK(glm::dot(glm::normalize(plot.control("/points/P") - origin),
                 glm::normalize(plot.eye() - origin)) > 0.999F);
}

TEST_CASE("A drag turns a plot only while it has the focus, and leaves its panel alone") {
  VisitedSurface plot{std::string(arrow_keys)};
  const nlohmann::json before = plot.inspect();
  const glm::vec3 point = plot.control("/points/P");
  const glm::vec3 right = glm::normalize(glm::cross(point - plot.eye(), glm::vec3(0, 1, 0)));
  const glm::vec3 held = point - 0.8F * right;
  plot.exhibit().on_focus(false);
  plot.drag(held, held + 0.5F * right);
  CHECK(plot.inspect()["camera"] == before["camera"]);
  plot.exhibit().on_focus(true);
  plot.drag(held, held + 0.5F * right);
  CHECK(plot.inspect()["camera"]["azimuth"] < before["camera"]["azimuth"].get<double>() - 10);
  CHECK(plot.inspect()["controls"]["legend"] == before["controls"]["legend"]);
}

TEST_CASE("What depends on a dragged point follows it") {
  VisitedSurface plot{std::string(arrow_keys)};
  plot.exhibit().on_focus(true);
  const glm::vec3 point = plot.control("/points/P");
  plot.drag(point, point - glm::vec3(0, 0.6F, 0));
  const nlohmann::json objects = plot.inspect()["objects"];
  const double height = objects["P"]["value"][2];
  CHECK(height < 0);
  CHECK(objects["P"]["value"][0] == 0);
  CHECK(objects["v"]["value"][2] == 2 * height);
}

TEST_CASE("A slider keeps to its steps when it is dragged, set and played") {
  VisitedSurface plot(
      "params = { n = { value = 3, min = 1, max = 9, step = 2 } }\n"
      "draw = [{ point = '(n, 0, 1)' }]");
  const auto value = [&] { return plot.inspect()["params"]["n"].get<double>(); };
  plot.drag(plot.control("/sliders/n/knob"),
            glm::mix(plot.control("/sliders/n/from"), plot.control("/sliders/n/to"), 0.7F));
  CHECK(value() == 7);
  plot.venue().apply(exhibits::param_change("s", "n", 1.4));
  CHECK(value() == 1);
  plot.click(plot.control("/play/n"));
  std::set<double> seen;
  for (int i = 0; i < 24; ++i) {
    plot.venue().update({0.5, plot.eye()});
    seen.insert(value());
  }
  CHECK(seen == std::set<double>{1, 3, 5, 7, 9});
  plot.venue().apply(exhibits::param_change("s", "n", 5));
  plot.venue().update({2, plot.eye()});
  CHECK(value() == 5);
}

TEST_CASE("What is typed is told apart by its mathematics") {
  const auto [text, kind] = GENERATE(table<std::string, std::string>({
      {"z = x y", "formula"},
      {"<cos t, sin t, t>", "formula"},
      {"(u, v, u v)", "formula"},
      {"z = if(x < 0, -x, x^2)", "formula"},
      {"(1, 2, 3)", "point"},
      {"<1, 2, 3>", "vector"},
      {"<-y, x, 0>", "field"},
      {"F(x, y, z) = x i + y j", "field"},
      {"2i - j + k", "vector"},
      {"z = k x", "formula"},
      {"F(x, y) = x y", "formula"},
      {"0 <= y <= 1 - x^2", "region"},
      {"x^2 + y^2 <= z, z <= 4", "solid"},
      {"polygon: (0, 0), (1, 0), (0, 1)", "polygon"},
      {"riemann: 4 - x^2; boxes: 3; range: 0, 2", "riemann"},
  }));
  CAPTURE(text);
  VisitedSurface plot("resolution = 8\ndraw = ['" + text + "']");
  CHECK(plot.inspect()["objects"]["A"]["kind"] == kind);
}

TEST_CASE("A visitor adds, edits and removes objects, and the state brings it all back") {
  const std::string keys = "formula = 'x^2 + y^2 + z^2 = 2'\neditable = true\nresolution = 8";
  VisitedSurface plot(keys);
  const exhibits::ExhibitState opening = state_of(plot);
  type_object(plot, "z = 1");
  type_object(plot, "intersect: A, B");
  const auto length = [&] { return plot.inspect()["objects"]["C"]["length"].get<double>(); };
  CHECK(length() == Approx(2 * std::numbers::pi).epsilon(1e-3));

  plot.click(plot.control("/edit/B"));
  plot.exhibit().on_text(" +* 1");
  plot.venue().update({1, plot.eye()});
  CHECK(says(plot.inspect()["problem"].dump(), "at character 8"));
  plot.click(plot.control("/edit/B"));
  plot.exhibit().on_text(" - 1");
  plot.venue().update({1, plot.eye()});
  CHECK(length() == Approx(2 * std::numbers::pi * std::numbers::sqrt2).epsilon(1e-3));
  plot.click(plot.control("/editor/remove"));
  CHECK(says(plot.inspect()["problem"].dump(), "needs this one"));

  VisitedSurface other(keys);
  other.venue().apply({"s", state_of(plot), true});
  CHECK(state_of(other) == state_of(plot));
  CHECK(other.inspect()["objects"] == plot.inspect()["objects"]);

  plot.click(plot.control("/edit/C"));
  plot.click(plot.control("/editor/remove"));
  CHECK(plot.inspect()["objects"].size() == 2);
  plot.venue().apply({"s", opening});
  CHECK(state_of(plot)["formula"] == opening["formula"]);
  CHECK(plot.inspect()["objects"].size() == 1);
}

TEST_CASE("The keypad types an object with a pointer alone") {
  VisitedSurface plot("draw = []\neditable = true\nresolution = 8");
  plot.click(plot.control("/editor/keypad"));
  for (const char* key : {"z", "=", "x", "7", "⌫", "y", "✓"}) {
    plot.click(plot.control(std::string("/editor/keys/") + key));
  }
  CHECK(plot.inspect()["objects"]["A"]["classification"] == "hyperbolic paraboloid");
  CHECK(plot.inspect()["objects"].size() == 1);
}

TEST_CASE("A plot that is not editable refuses other objects") {
  VisitedSurface plot{std::string(arrow_keys)};
  const exhibits::ExhibitState before = state_of(plot);
  const auto values = GENERATE(as<std::string>(), R"({"draw": []})", R"({"formula": "x"})",
                               R"({"hidden": {"Z": true}})", R"({"points": {"v": [0, 0, 0]}})",
                               R"({"camera": {"elevation": 91}})", R"({"playing": {"a": 0}})");
  CHECK_THROWS_AS(plot.venue().apply({"s", nlohmann::json::parse(values)}), exhibits::CommandError);
  CHECK(state_of(plot) == before);
}

TEST_CASE("Overlays serve any formula of a list, at a point that is another object") {
  VisitedSurface plot(R"(
resolution = 8
draw = [
  { id = "P", point = '(a, 0)' },
  { id = "f", formula = 'z = x^2', show = ["tangent-plane"], point = "P" },
  { id = "g", formula = 'z = -x^3', show = ["gradient"], point = "P" },
])");
  plot.venue().apply(exhibits::param_change("s", "a", 0.5));
  CHECK(plot.inspect()["objects"]["f"]["point"]["gradient"][0] == 1);
  CHECK(plot.inspect()["objects"]["g"]["point"]["gradient"][0] == -0.75);
}

TEST_CASE("A lone curve is a plot of one object, with its frame") {
  VisitedSurface plot(
      "formula = '<cos t, sin t, t>'\nshow = ['tnb']\nat = 'a'\nparams = { a = 0 }");
  CHECK(plot.inspect()["objects"]["1"]["curvature"].get<double>() == Approx(0.5));
  CHECK(plot.inspect()["objects"]["1"]["N"][0].get<double>() == Approx(-1));
}

TEST_CASE("Export writes the objects that are shown") {
  VisitedSurface plot(
      "resolution = 4\ndraw = [{ formula = 'z = 1' }, { vector = '<1, 1, -2>' },"
      " { point = '(0, 0, 7)', hidden = true }]");
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("plot.obj", "");
  plot.exhibit().export_mesh(file);
  std::ifstream stream(file);
  const std::string text(std::istreambuf_iterator<char>(stream), {});
  CHECK(says(text, "\nf "));
  CHECK(says(text, "\nl "));
  CHECK(!says(text, "\np "));
}

TEST_CASE("A fault in a plot's keys is reported at its place") {
  const auto [keys, place, words] = GENERATE(table<std::string, std::string, std::string>({
      {"draw = [{ formula = 'x + )' }]", ":4:26: ", ""},
      {"draw = [{ solid = ['z <= 1', 'z >= +* x'] }]", ":4:37: ", ""},
      {"draw = [{ vector = 'P' }, { id = 'P', point = [1, 2] }]", ":4:21: ", "later"},
      {"draw = [{ id = 'P', point = [1, 2] }, { flux = '<x, y, z>', over = 'P' }]",
       ":4:68: ", "point"},
      {"[[exhibit.draw]]\nformula = 'x'\nopacty = 1", ":6:1: ", "\"opacity\""},
      {"draw = [{ formula = 'x', color = 'red' }]", ":4:34: ", "colour"},
      {"draw = [{ riemann = 'x', boxes = 1000 }]", ":4:34: ", "100"},
      {"draw = [{ formula = 'x', label = '$\\nosuch$' }]", ":4:", "nosuch"},
      {"draw = []", ":4:8: ", "nothing to draw"},
      {"draw = ['x']\nformula = 'y'", ":5:11: ", "move this"},
      {"draw = ['x']\naxes = 'orign'", ":5:8: ", "\"origin\""},
      {"draw = ['n x']\nparams = { n = { value = 1.5, step = 1 } }",
       ":5:26: ", "between two steps"},
      {"draw = ['x']\npresets = [{ title = 'T', reveal = ['a'] }]", ":5:37: ", "\"A\""},
      {"draw = ['x']\ncamera = { elevation = 100 }", ":5:24: ", "90"},
  }));
  const std::string problems = VisitedSurface::problems_in(keys);
  CAPTURE(keys, problems);
  CHECK(says(problems, place));
  CHECK(says(problems, words));
}

}  // namespace
}  // namespace vitrine::tests
