#include <numbers>

#include "exhibits/base/change.hpp"
#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/venue/check.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

std::string piece_of(std::string_view file, std::string_view keys) {
  return fmt::format("[[exhibit]]\nid = 'it'\nfile = '{}'\nposition = [0, 0]\nyaw = 180\n{}\n",
                     file, keys);
}

const char* const every_tool = "tools = ['measure', 'slice', 'light']\nheight = 0.5";

/// A point of the side that faces the visitor, in fractions from its bottom left.
glm::vec3 on_front(const Visited& visited, float across, float up, float depth = 0) {
  const render::Box box = visited.box_of("it");
  return glm::mix(box.min, box.max, glm::vec3(1 - across, up, depth));
}

/// Across the middle half of its front.
json half_width(Visited& visited) {
  visited.go_to("it");
  const auto ray = [&](float across) {
    return visited.aimed(pointers::PointerAction::press, on_front(visited, across, 0.5F)).ray;
  };
  return visited.venue.exhibit("it").study()->measure({ray(0.25F), ray(0.75F)});
}

void change(Visited& visited, const json& values) {
  visited.venue.apply({"it", values});
  visited.venue.wait_until_loaded();
  visited.venue.update({.eye = visited.eye});
}

TEST_CASE("The tape goes by a piece's true size, and says when that is unknown") {
  const SampleFolder folder;
  folder.write_cube("far.obj", 40, 5e6);
  using Case = std::tuple<const char*, const char*, double, const char*>;
  const auto [file, keys, length, units] = GENERATE(values<Case>({
      {"cube.obj", "height = 0.5", 0.25, "metres"},
      {"cube.obj", "height = 0.9\ndimensions = 'H. 3 cm'", 0.015, "metres"},
      {"far.obj", "scale = 0.001", 0.02, "metres"},
      {"far.obj", "", 20, "unknown"},
      {"wide.png", "dimensions = '30 × 60 cm'", 0.3, "metres"},
      {"wide.png", "dimensions = '3 × 6 cm'\nheight = 1", 0.03, "metres"},
      {"wide.png", "dimensions = '9 × 18 mm'\nheight = 1", 0.009, "metres"},
      {"wide.png", "", 20, "pixels"},
  }));
  CAPTURE(file, keys);
  Visited visited(folder, piece_of(file, keys));
  const json reply = half_width(visited);
  CHECK(reply["length"].get<double>() == Approx(length).epsilon(2e-4));
  CHECK(reply["units"] == units);
  CHECK_FALSE(visited.venue.exhibit_states()["it"].contains("tape"));
}

TEST_CASE("The tape finds relief that the level of detail has lost") {
  const SampleFolder folder;
  constexpr int side = 120;
  std::string text;
  for (int at = 0; at < side * side; ++at) {
    const int row = at / side;
    text += fmt::format("v {} {} {}\n", at % side, row, at == side * 60 + 60 ? 0.1 : 0.0);
  }
  for (int at = 1; at < side * (side - 1); ++at) {
    text +=
        at % side == 0 ? "" : fmt::format("f {} {} {} {}\n", at, at + 1, at + side + 1, at + side);
  }
  folder.write("slab.obj", text);
  Visited visited(folder, piece_of("slab.obj", "scale = 0.005"));
  const auto ray = [&](float share) {
    return pointers::Ray{on_front(visited, share, share) - glm::vec3(0, 0, 1), {0, 0, 1}};
  };
  const json reply = visited.venue.exhibit("it").study()->measure({ray(60.0F / 119), ray(0.1F)});
  const double rise = reply["points"][1][2].get<double>() - reply["points"][0][2].get<double>();
  CHECK(rise == Approx(0.0005).epsilon(0.01));
}

TEST_CASE("A pointer meets the cut's face, and nothing of what is cut away") {
  const SampleFolder folder;
  Visited visited(folder, piece_of("cube.obj", every_tool));
  visited.go_to("it");
  const std::size_t nodes = visited.venue.node_count();
  const auto met_along = [&](const glm::vec3& from, const glm::vec3& direction) {
    return visited.venue.pick({from, direction}, visited.eye).value_or(pointers::Hit()).point;
  };
  change(visited, {{"slice", {0, 0, 0.6}}});
  const glm::vec3 middle = on_front(visited, 0.5F, 0.5F, 0.6F);
  CHECK(glm::distance(met_along(middle - glm::vec3(0, 0, 1), {0, 0, 1}), middle) < 1e-4);
  CHECK(met_along(on_front(visited, 0.5F, 1.2F, 0.3F), {0, -1, 0}).y <
        visited.box_of("it").min.y + 0.002F);
  CHECK(met_along(on_front(visited, 0.5F, 1.2F, 0.8F), {0, -1, 0}).y ==
        Approx(visited.box_of("it").max.y));
  CHECK(visited.venue.inspect("it")["area"].get<double>() == Approx(0.25));

  CHECK(visited.venue.restore(json::object()).empty());
  visited.venue.update({.eye = visited.eye});
  CHECK(visited.venue.node_count() == nodes);
  CHECK(std::ranges::none_of(visited.draws(), [](const render::Draw& draw) {
    return draw.part.material->cut.has_value();
  }));
}

TEST_CASE("Clicks that come before the full mesh are not lost") {
  const SampleFolder folder;
  Visited visited(folder, piece_of("cube.obj", every_tool));
  visited.go_to("it");
  visited.venue.apply(visited.venue.exhibit("it").study()->change_for("measure"));
  for (const float share : {0.1F, 0.9F}) {
    for (const auto action : {pointers::PointerAction::press, pointers::PointerAction::release}) {
      visited.venue.handle(visited.aimed(action, on_front(visited, share, share)));
    }
  }
  visited.venue.wait_until_loaded();
  CHECK(visited.venue.inspect("it")["length"].get<double>() ==
        Approx(0.4 * std::numbers::sqrt2).epsilon(1e-4));
}

TEST_CASE("The tools' state outlasts a reload, and a change that is partly wrong does nothing") {
  const SampleFolder folder;
  Visited visited(folder, piece_of("cube.obj", every_tool));
  change(visited, {{"tool", "light"}, {"lamp", {80, 10}}, {"color", false}});
  const json before = visited.venue.exhibit_states();
  CHECK_THROWS_AS(visited.venue.apply({"it", {{"lamp", nullptr}, {"turn", 1}}}), CommandError);
  CHECK_THROWS_AS(visited.venue.apply({"it", {{"lamp", 1}, {"seconds", 1}}}), CommandError);
  visited.venue.revise(Visited::read(folder.write("show.toml", piece_of("cube.obj", every_tool))));
  visited.venue.wait_until_loaded();
  CHECK(visited.venue.exhibit_states() == before);
  CHECK(std::ranges::count_if(visited.draws(), [](const render::Draw& draw) {
          const render::Material& material = *draw.part.material;
          return material.raked && material.ignores_mesh_colors && material.shadow_from_mesh;
        }) == 1);
}

TEST_CASE("A catalogue's cell can name the tools") {
  const SampleFolder folder;
  folder.write("list.csv", "file,tools\ncube.obj,\"Light, slice\"\n");
  const Visited visited(folder, "captions = 'list.csv'\n" + piece_of("cube.obj", ""));
  const json state = visited.venue.exhibit_states()["it"];
  CHECK((state.contains("lamp") && state.contains("slice") && !state.contains("tape")));
}

TEST_CASE("A model that `height` sizes is still held to the shape of its tape's `dimensions`") {
  const SampleFolder folder;
  const auto report_on = [&](std::string_view keys) {
    const auto file =
        folder.write("show.toml", piece_of("cube.obj", fmt::format("height = 1\n{}", keys)));
    config::Diagnostics diagnostics;
    check_exhibition(file, diagnostics);
    return diagnostics.report();
  };
  CHECK(mentions(report_on("tools = ['measure']\ndimensions = 'H. 30 cm, W. 5 cm'"),
                 "the tape may read wrongly"));
  CHECK(report_on("tools = ['measure']\ndimensions = 'H. 5 cm, W. 5 cm'").empty());
  CHECK(report_on("tools = ['light']\ndimensions = 'H. 30 cm, W. 5 cm'").empty());
}

TEST_CASE("Mistakes in `tools` and in a step's keys are named") {
  const SampleFolder folder;
  const std::string step = std::string(every_tool) + "\n[[tour]]\n[[tour.step]]\nexhibit = 'it'\n";
  using Case = std::tuple<const char*, std::string, const char*>;
  const auto [file, keys, words] = GENERATE_COPY(values<Case>({
      {"cube.obj", "tools = ['mesure']", "measure"},
      {"cube.obj", "tools = 'light, slise'", "did you mean \"slice\""},
      {"cube.obj", "tools = ['measure']", "true size is unknown"},
      {"cube.obj", "tools = ['measure']\nheight = 1\ndimensions = 'W. 3 cm'",
       "the tape may read wrongly: `dimensions` does not set the size, because it gives no height"},
      {"wide.png", "tools = ['measure']\nheight = 1\ndimensions = '30 × 30 cm'",
       "the tape may read wrongly: `dimensions` gives 30 cm high by 30 cm wide"},
      {"wide.png", "tools = ['slice']", "a picture has no depth"},
      {"cube.obj", step + "slice = [0, 0, 5]", "from 0 to 1"},
      {"cube.obj", step + "lamp = [0, 120]", "from -90 to 90"},
  }));
  config::Diagnostics diagnostics;
  read_exhibition(folder.write("show.toml", piece_of(file, keys)), diagnostics);
  INFO(diagnostics.report());
  CHECK(mentions(diagnostics.report(), words));
}

}  // namespace
}  // namespace vitrine::exhibits
