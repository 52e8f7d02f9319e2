#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/venue/arrangement.hpp"
#include "exhibits/venue/check.hpp"
#include "render/color.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view pair_of_rooms = R"([plan]
rows = '''
#################
#a......#b......#
#.......#.......#
#...............#
#...............#
#.......#.......#
#.......#.......#
#################
'''
[room.a]
title = "Portraits"
)";

std::string problems_in(const SampleFolder& folder, const std::string& toml) {
  config::Diagnostics diagnostics;
  check_exhibition(folder.write("show.toml", toml), diagnostics);
  return diagnostics.report();
}

std::string with_rows(const std::string& rows) {
  return "[plan]\nrows = '''\n" + rows + "'''\n";
}

struct VisitedPlan : Visited {
  VisitedPlan(const SampleFolder& folder, std::string_view exhibits)
      : Visited(folder, std::string(pair_of_rooms) + std::string(exhibits)) {
    stand_at(eye);
  }

  void stand_at(const glm::vec3& spot) {
    eye = spot;
    venue.update({0, eye});
    venue.wait_until_loaded();
  }
};

Arrangement arranged_from(const std::filesystem::path& path) {
  const Exhibition exhibition = Visited::read(path);
  config::Diagnostics diagnostics;
  Arrangement arranged = arrange(exhibition, exhibition.scenes.front(), Typesetter(), diagnostics);
  CHECK(diagnostics.report().empty());
  return arranged;
}

int room_of_berth(const Arrangement& arranged, std::size_t index) {
  const Placement& placement = arranged.layout.berths.at(index).placement;
  const Building& building = *arranged.building;
  return building.survey.bays().at(building.bay_before(placement.position, placement.yaw)).room;
}

}  // namespace

TEST_CASE("ragged rows are padded, whatever the line endings") {
  const SampleFolder folder;
  const auto map_in = [&](const std::string& toml) {
    return Visited::read(folder.write("show.toml", toml)).scenes.front().plan->map;
  };
  const TileMap map =
      map_in(GENERATE(as<std::string>(), with_rows("###\n#a..#  \n\n #\n\n"),
                      "\xEF\xBB\xBF[plan]\r\nrows = '''\r\n###\r\n#a..#\r\n\r\n #\r\n'''\r\n",
                      "plan.rows = ['###', '#a..#', '', ' #']"));
  CHECK(map.size() == glm::ivec2(5, 4));
  CHECK(std::string{map.at({4, 0}), map.at({1, 1}), map.at({4, 1}), map.at({1, 3})} == " a##");
}

TEST_CASE("what is wrong with a plan is named at its place") {
  const SampleFolder folder;
  const std::string rooms(pair_of_rooms);
  const std::string picture = rooms + "[[exhibit]]\nfile = 'wide.png'\n";
  const auto [toml, words] = GENERATE_COPY(table<std::string, std::string>({
      {with_rows("####\n#\t.#\n"), "show.toml:4:2: the map has a tab"},
      {with_rows("####\n#é?#\n"), "show.toml:4:3: the map has the unknown character \"?\""},
      {with_rows("####\n#é?#\n"), "show.toml:4:2: the map has the unknown character \"é\""},
      {with_rows("####\n"), "the plan has no floor"},
      {with_rows(std::string(1025, '.') + "\n"), "more than 1024 columns"},
      {with_rows(std::string(1024, '\n') + ".\n"), "more than 1024 rows"},
      {with_rows("...\n") + "props = '.X.'\n",
       "show.toml:5:11: the map has the unknown character \"X\"; name it"},
      {with_rows("#..\n") + "props = 'X..'\nlegend.X = 'plant'\n",
       "5:10: warning: this prop has no floor"},
      {with_rows("...\n") + "legend.X = 'plnat'\n", "did you mean \"plant\""},
      {with_rows("...\n") + "[floor]\nsize = [4, 4]\n", "either a [floor] or a [plan]"},
      {rooms + "wall_color = 'red'\n", "\"red\" is not a colour"},
      {rooms + "[room.z]\n", "the plan has no room \"z\""},
      {picture + "room = 'c'\n", "use one that is there: a, b"},
      {picture + "along = 2\n", "`along` is measured on a wall"},
      {picture + "room = 'a'\nwall = 'east'\nalong = 3.4\n", "does not fit there"},
      {rooms + "[[exhibit]]\nfile = 'cube.obj'\nposition = [8, 6]\n", "\"cube\" is in a wall"},
      {with_rows("#########\n#a..#b..#\n#...#...#\n#########\n") + "[room.b]\ntitle = 'Vault'\n",
       "show.toml:8:1: room \"b\" (Vault) cannot be reached"},
      {with_rows("#########\n#a..#b..#\n#.......#\n#...#...#\n#########\n") + "tile = 0.5\n",
       "room \"b\" cannot be reached"},
      {with_rows("#########\n#a..#b..#\n#.......#\n#...#...#\n#########\n") +
           "props = '''\n\n\n....I'''\nlegend.I = 'column'\n",
       "room \"b\" cannot be reached"},
      {with_rows("#########\n#a..#...#\n#...#...#\n#########\n"),
       "column 5, row 1 of the map cannot be reached"},
  }));
  const std::string report = problems_in(folder, toml);
  INFO(report);
  CHECK(mentions(report, words));
}

TEST_CASE("the example, and a plan of the greatest size, have no problem") {
  config::Diagnostics diagnostics;
  CHECK(check_exhibition("examples/rooms", diagnostics).exhibits == 11);
  CHECK_THAT(diagnostics.report(), Catch::Matchers::Equals(""));
  std::string rows;
  for (int row = 0; row < 1024; ++row) {
    rows += std::string(1024, '.') + '\n';
  }
  CHECK_THAT(problems_in(SampleFolder(), with_rows(rows) + "[[exhibit]]\nfile = 'wide.png'\n"),
             Catch::Matchers::Equals(""));
}

TEST_CASE("a picture hangs flush on the side of its wall that faces its room") {
  const SampleFolder folder;
  const auto [keys, x, z] = GENERATE(table<std::string, float, float>({
      {"room = 'a'\nwall = 'north'\nalong = 2", 2.1F, 0.1F},
      {"room = 'b'\nwall = 'South'\nalong = 2", 13.9F, 6.9F},
      {"room = 'Portraits'\nwall = 'east'\nalong = 0.7", 7.9F, 0.8F},
      {"room = 'B'\nwall = 'west'\nalong = 0.7", 8.1F, 6.2F},
      {"position = [12, 0]", 12.0F, 0.1F},
      {"position = [7.8, 1]", 7.9F, 1.0F},
  }));
  const std::string toml = "[[exhibit]]\nfile = 'wide.png'\nwidth = 0.6\nelevation = 2\n" + keys;
  INFO(toml);
  const render::Box box = VisitedPlan(folder, toml).box_of("wide");
  CHECK(glm::distance(box.centre(), {x, 2, z}) < 0.03F);
  CHECK(std::min(box.size().x, box.size().z) < 1e-4F);
}

TEST_CASE("pieces find places in their rooms, and walls block picking") {
  const SampleFolder folder;
  std::string exhibits;
  for (int piece = 0; piece < 12; ++piece) {
    exhibits += fmt::format("[[exhibit]]\nid = 'p{}'\nfile = '{}'\nroom = '{}'\n", piece,
                            piece < 4 ? "cube.obj" : "wide.png", "ab"[piece % 2]);
  }
  CHECK_THAT(problems_in(folder, std::string(pair_of_rooms) + exhibits),
             Catch::Matchers::Equals(""));
  VisitedPlan visit(folder, exhibits);
  for (int piece = 0; piece < 12; ++piece) {
    const std::string id = fmt::format("p{}", piece);
    const glm::vec3 centre = visit.box_of(id).centre();
    CHECK((centre.x > 8) == (piece % 2 == 1));
    visit.go_to(id);
    visit.stand_at(visit.eye);
    CHECK(visit.venue.exhibit_at(visit.aimed(pointers::PointerAction::press, centre).target()) ==
          id);
  }
  visit.stand_at({7, 3, 1});
  const pointers::PointerEvent blocked = visit.aimed(pointers::PointerAction::press, {15, 3, 1});
  REQUIRE(blocked.hit);
  CHECK(blocked.target() == pointers::no_target);
  CHECK(std::abs(blocked.hit->point.x - 7.9F) < 1e-3F);
}

TEST_CASE("a map marks the visitor, and a click on it asks for a glide there") {
  const SampleFolder folder;
  VisitedPlan visit(folder, "");
  const Placement map =
      arranged_from(folder.write("again.toml", pair_of_rooms)).building->maps.front();
  const auto mark = [&] {
    glm::vec3 found(0);
    for (const render::Draw& draw : visit.draws()) {
      const glm::vec3 at = draw.part.transform * glm::vec4(draw.part.mesh->bounds.centre(), 1);
      const bool on_the_plan = glm::distance(at, map.to_world(glm::vec3(0))) < 0.62F;
      found = on_the_plan && draw.part.material->base_color == render::srgb(render::accent_rgb)
                  ? at
                  : found;
    }
    return found;
  };
  visit.stand_at({9, 1.7F, 3.5F});
  const glm::vec3 in_the_next_room = mark();
  visit.stand_at(map.to_world(glm::vec3(0, 0.2F, 1.5F)));
  CHECK(glm::distance(mark(), in_the_next_room) > 0.1F);

  const auto request =
      visit.venue.handle(visit.aimed(pointers::PointerAction::click, in_the_next_room));
  REQUIRE(request);
  CHECK(glm::distance(std::get<GlideRequest>(*request).viewpoint.spot, {9, 3.5}) < 0.1);
}

TEST_CASE("leaving a scene with a plan leaves nothing of it") {
  const SampleFolder folder;
  folder.write("rooms.toml", pair_of_rooms);
  folder.write("plain.toml", "");
  Visited visit(folder, "scenes = ['plain.toml', 'rooms.toml']");
  const std::size_t nodes = visit.venue.node_count();
  visit.venue.enter("rooms");
  visit.venue.update({0, {3, 1.7F, 3}});
  visit.venue.wait_for_next();
  visit.venue.enter("plain");
  visit.venue.wait_until_loaded();
  CHECK(visit.venue.node_count() == nodes);
}

TEST_CASE("a large folder gets a room for each sub-folder, also once it has a file") {
  const SampleFolder folder;
  for (int piece = 0; piece < 30; ++piece) {
    folder.write_picture(fmt::format("{}/{}.png", piece < 24 ? "oils" : "prints", piece), 4, 3);
  }
  if (GENERATE(false, true)) {
    folder.write("exhibition.toml", starter_exhibition_text(folder.path()));
  }
  const Arrangement arranged = arranged_from(folder.path());
  REQUIRE(arranged.building);
  std::map<std::string, int> counts;
  for (std::size_t index = 0; index < 32; ++index) {
    ++counts[arranged.building->survey.plan().rooms.at(room_of_berth(arranged, index)).title];
  }
  CHECK(counts ==
        std::map<std::string, int>{{"", 2}, {"Oils 1", 12}, {"Oils 2", 12}, {"Prints", 6}});
  config::Diagnostics diagnostics;
  check_exhibition(folder.path(), diagnostics);
  CHECK_THAT(diagnostics.report(), Catch::Matchers::Equals(""));
}

}  // namespace vitrine::exhibits
