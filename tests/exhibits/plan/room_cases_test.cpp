#include <set>

#include "exhibits/plan/chunks/plan_layers.hpp"
#include "exhibits/plan/chunks/plan_memory.hpp"
#include "exhibits/plan/lettering_size.hpp"
#include "exhibits/venue/layout_check.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view saddle_with_traces =
    "[[exhibit]]\nid = 's'\nkind = 'surface'\nformula = 'z = x y'\nshow = ['traces']\n";

std::string plan_of_one_room(int width, int depth) {
  std::string rows = std::string(width + 1, '#') + '\n';
  for (int row = 1; row < depth; ++row) {
    rows += '#' + std::string(width - 1, '.') + "#\n";
  }
  return "[plan]\nrows = '''\n" + rows + std::string(width + 1, '#') + "\n'''\n";
}

struct CheckedScene {
  const Typesetter typesetter;
  const Exhibition exhibition;
  config::Diagnostics diagnostics;
  const Arrangement arranged;
  const std::size_t memory;

  CheckedScene(const SampleFolder& folder, const std::string& toml)
      : exhibition(Visited::read(folder.write("show.toml", toml))),
        arranged(arrange(exhibition, exhibition.scenes.front(), typesetter, diagnostics)),
        memory(check_layout(arranged, exhibition.scenes.front(), diagnostics)) {}

  const Berth& berth(std::size_t index) const { return arranged.layout.berths.at(index); }
};

double bytes_in(const std::vector<StagePiece>& pieces) {
  std::set<const void*> counted{nullptr};
  std::size_t bytes = 0;
  for (const StagePiece& piece : pieces) {
    for (const render::Part& part : piece.parts) {
      bytes += counted.insert(part.mesh.get()).second ? render::bytes_of(*part.mesh) : 0;
      for (const auto* map : {&part.material->base_color_map, &part.material->light_map}) {
        bytes += counted.insert(map->texture.get()).second ? render::bytes_of(*map->texture) : 0;
      }
    }
  }
  return static_cast<double>(bytes);
}

}  // namespace

TEST_CASE("a well that would seal a door becomes a plinth") {
  const std::string room = GENERATE("a", "b");
  const CheckedScene scene(SampleFolder(), R"([plan]
rows = '''
#############
#a....#b....#
#.....#.....#
#.....#.....#
#...........#
#...........#
#.....#.....#
#.....#.....#
#.....#.....#
#############
'''
)" + std::string(saddle_with_traces) + "wall = 'east'\nroom = '" +
                                               room + "'\n");
  INFO(scene.diagnostics.report());
  CHECK_FALSE(scene.diagnostics.has_errors());
  CHECK(scene.berth(0).space.furniture.at(0).kind == FurnitureKind::plinth);
  CHECK((scene.berth(0).placement.position.x > 6) == (room == "b"));
}

TEST_CASE("a surface in a room of 10 by 10 m stands indoors, on a plinth") {
  const CheckedScene scene(SampleFolder(),
                           plan_of_one_room(10, 10) + std::string(saddle_with_traces));
  CHECK_THAT(scene.diagnostics.report(), Catch::Matchers::Equals(""));
  CHECK(scene.berth(0).space.furniture.at(0).kind == FurnitureKind::plinth);
  CHECK(scene.berth(0).scale == 1);
}

TEST_CASE("a piece that no room can hold is shown smaller, with a warning") {
  const SampleFolder folder;
  const std::string toml = plan_of_one_room(5, 6) + "[[exhibit]]\nid = 's'\n" +
                           GENERATE("file = 'cube.obj'\nheight = 6", "file = 'wide.png'\nwidth = 9",
                                    "kind = 'surface'\nformula = 'z = x y'\nwell = true");
  const CheckedScene scene(folder, toml);
  INFO(toml + scene.diagnostics.report());
  CHECK_FALSE(scene.diagnostics.has_errors());
  CHECK(mentions(scene.diagnostics.report(), "so it is shown smaller"));
  CHECK(scene.arranged.building->height < 4.5F);
  const render::Box shown = Visited(folder, toml).box_of("s");
  const Berth& berth = scene.berth(0);
  const render::Box claimed = render::transformed(berth.space.piece, berth.placement.matrix());
  CHECK(glm::all(glm::greaterThan(shown.min, claimed.min - 0.02F)));
  CHECK(glm::all(glm::lessThan(shown.max, claimed.max + 0.02F)));
  CHECK(glm::length(shown.size()) > 0.6F * glm::length(claimed.size()));
}

TEST_CASE("pictures need room only for the labels they have, and advice names the keys written") {
  const auto report = [](std::string_view title, float along) {
    const std::string picture = fmt::format(
        "[[exhibit]]\nfile = 'wide.png'\nwidth = 1\ntitle = '{}'\nwall = 'north'\n", title);
    return CheckedScene(SampleFolder(),
                        fmt::format("{}{}id = 'a'\nalong = 3\n{}id = 'b'\nalong = {}",
                                    plan_of_one_room(10, 8), picture, picture, along))
        .diagnostics.report();
  };
  CHECK_THAT(report("", 4.3F), Catch::Matchers::Equals(""));
  CHECK(mentions(report("", 3.5F),
                 R"("b" overlaps "a"; move one of them, or leave its `along` out)"));
  CHECK(mentions(report("Mill", 4.3F), "counting the label"));
}

TEST_CASE("one of nine pictures is pinned, and the others keep their walls") {
  const std::string room = GENERATE(std::string(), plan_of_one_room(12, 9));
  const auto with_fifth = [&](std::string_view keys) {
    std::string toml = "title = 'Nine'\n" + room;
    for (int index = 0; index < 9; ++index) {
      toml += fmt::format("[[exhibit]]\nid = 'p{}'\nfile = 'wide.png'\n{}", index,
                          index == 4 ? keys : "");
    }
    return toml;
  };
  const SampleFolder folder;
  const CheckedScene before(folder, with_fifth(""));
  const CheckedScene after(folder, with_fifth("wall = 'north'\nalong = 2\n"));
  CHECK_THAT(after.diagnostics.report(), Catch::Matchers::Equals(""));
  CHECK(after.arranged.layout.title);
  for (std::size_t index = 0; index < 9; ++index) {
    const glm::vec2 wanted = index == 4 ? glm::vec2(0, 1) : before.berth(index).placement.front();
    CHECK(glm::dot(after.berth(index).placement.front(), wanted) > 0.99F);
  }
}

TEST_CASE("a single room of any size takes little memory, and about what is stated") {
  const std::string toml =
      GENERATE("[[exhibit]]\nfile = 'cube.obj'", "[floor]\nsize = [2000, 2000]",
               "[[exhibit]]\nfile = 'wide.png'\nposition = [5000, 5000]",
               "surround = 'dusk'\n[[exhibit]]\nfile = 'cube.obj'\nposition = [5000, 5000]");
  const CheckedScene scene(SampleFolder(), toml);
  const double taken = bytes_in(build_stage(scene.arranged.layout.plan).pieces);
  INFO(toml);
  CHECK(taken < 120e6);
  CHECK(static_cast<double>(scene.memory) / taken == Approx(1.1).margin(0.4));
}

TEST_CASE("a building takes about the memory that is stated") {
  const Typesetter typesetter;
  SceneTree tree;
  Workers workers;
  const auto building =
      building_of(plan_of(GENERATE(grid_of_rooms(2), Rows(100, std::string(100, '.')))));
  PlanLayers layers(tree, workers, typesetter, building);
  for (const float height : {30.0F, 1.7F}) {
    layers.update(glm::vec3(15, height, 15));
    while (workers.wait_and_finish()) {
    }
  }
  std::vector<StagePiece> pieces;
  for (const auto& [name, chunk] : layers.baked_chunks().baked) {
    pieces.insert(pieces.end(), chunk.pieces.begin(), chunk.pieces.end());
  }
  CHECK(static_cast<double>(plan_memory(*building, {15, 15})) / bytes_in(pieces) ==
        Approx(1.2).margin(0.6));
}

TEST_CASE("a room's name is lettered smaller rather than cut short") {
  const Typesetter typesetter;
  constexpr std::string_view name = "Prints and drawings from the bequest of the miller's widow";
  TextLayout layout{.size = 0.2F, .width = 1, .max_height = 0.3F};
  CHECK(size_to_fit_whole(typesetter, "Prints", layout) == layout.size);
  REQUIRE(typesetter.measure(name, layout).shortened);
  layout.size = size_to_fit_whole(typesetter, name, layout);
  CHECK_FALSE(typesetter.measure(name, layout).shortened);
  CHECK(layout.size > 0.05F);
}

TEST_CASE("small chunks of small tiles are no smaller than either makes them alone") {
  const auto side_with = [](const std::string& keys) {
    const SampleFolder folder;
    const auto plan = Visited::read(folder.write("show.toml", plan_of_one_room(40, 40) + keys))
                          .scenes.front()
                          .plan;
    return ChunkGrid(*plan).ground_of({1, 1}).size().x;
  };
  CHECK(side_with("chunk = 2\ntile = 0.4") >= side_with("chunk = 2") - 1e-3F);
  CHECK(side_with("chunk = 4") == 4);
}

}  // namespace vitrine::exhibits
