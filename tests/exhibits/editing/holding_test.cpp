#include "exhibits/editing/key_edits.hpp"
#include "exhibits/editing/piece_edits.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "exhibits/venue/layout_check.hpp"
#include "tests/exhibits/editing/desk.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<std::pair<std::string, std::string>> layouts_of_every_kind() {
  const std::string title = "title = 'A title'\n";
  const std::string plan = "[plan]\nrows = ['" + std::string(21, '#') +
                           "', '#a........#b........#'," +
                           fmt::format("{0}{0}{0}{1}{1}{0}{0}{0}", "'#.........#.........#',",
                                       "'#...................#',") +
                           "'" + std::string(21, '#') + "']\n";
  return {{"one room", title + some_pieces(7, 2)},
          {"partitions", title + some_pieces(35, 1)},
          {"a small floor", title + "floor.size = [5, 5]\n" + some_pieces(7, 2)},
          {"dusk", title + "surround = 'dusk'\n" + some_pieces(2, 3)},
          {"plain", title + "surround = 'plain'\n" + some_pieces(2, 3)},
          {"a pinned wall",
           title + some_pieces(5, 0) + "wall = 'east'\nalong = 2\n" + some_pieces(0, 1)},
          {"named rooms", title + some_pieces(9, 1, {"Bronzes", "a", "Prints"})},
          {"numbered rooms", title + some_pieces(43, 1)},
          {"a room that is split", title + some_pieces(20, 1, {"Prints"})},
          {"a plan", title + plan + some_pieces(6, 2)},
          {"a group and an introduction",
           title + some_pieces(3, 0) + "group = 'g'\n[[exhibit]]\ntext = 'Also'\ngroup = 'g'\n" +
               "[[exhibit]]\nkind = 'lettering'\ntext = 'Welcome'\n" + some_pieces(0, 1)}};
}

TEST_CASE("when one piece changes, nothing else moves, also after saving and reopening") {
  Desk desk;
  for (const auto& [name, text] : layouts_of_every_kind()) {
    for (const std::string gesture : {"move", "turn", "resize", "remove", "start", "key"}) {
      desk.open(text);
      const std::size_t last = desk.scene().exhibits.size() - 1;
      const std::size_t index = gesture == "move" || gesture == "remove" ? 1 : last;
      const std::string id = desk.scene().exhibits[index].id;
      const Placement from = desk.place(index);
      const glm::vec2 to = from.to_world(glm::vec2(0.125F, 0));
      const bool stays = gesture == "resize" || gesture == "start" || gesture == "key";
      const std::set<std::string> changed{stays ? "" : id};
      const auto before = desk.places(changed);
      desk.make([&](Edit& edit) {
        if (gesture == "move") {
          move_piece(edit, index, to, std::nullopt, std::nullopt);
        } else if (gesture == "turn") {
          turn_piece(edit, index, 1);
        } else if (gesture == "resize") {
          resize_piece(edit, index, 0.4, 3);
        } else if (gesture == "key") {
          set_piece_key(edit, index, "height", "1.2");
        } else if (gesture == "remove") {
          remove_piece(edit, index);
        } else {
          set_start(edit, {{to.x, 1.7, to.y}, 2});
        }
      });
      desk.save_and_reopen();
      INFO(name << ", " << gesture << ":\n" << desk.text());
      CHECK(desk.places(changed) == before);
      CHECK(desk.problems.report().empty());
      if (gesture == "move") {
        CHECK(glm::distance(desk.place(index).position, to) < 0.001F);
        CHECK(glm::distance(desk.place(index).front(), from.front()) < 0.001F);
      } else if (gesture == "turn") {
        CHECK(desk.place(index).yaw == Approx(1).margin(0.001));
      }
    }
  }
}

TEST_CASE("an added piece finds a free place among the others") {
  Desk desk;
  for (const auto& [name, text] : layouts_of_every_kind()) {
    desk.open(text);
    const auto before = desk.places();
    const std::array files{desk.folder.path() / "bust.obj"};
    desk.make([&](Edit& edit) { add_pieces(edit, files, desk.room(0)); });
    INFO(name << ":\n" << desk.text());
    // A floor that was too small already has to grow.
    CHECK((desk.places({"bust"}) == before || name == "a small floor"));
    config::Diagnostics faults;
    check_layout(*desk.arranged, desk.scene(), faults);
    CHECK(faults.report().empty());
  }
}

TEST_CASE("where the author has placed everything, a move changes its own numbers alone") {
  Desk desk;
  const std::string text =
      "floor.size = [10, 10]\n[[exhibit]]\nfile = 'bust.obj'\nposition = {}  # here\nyaw = 180\n"
      "[[exhibit]]\ntext = 'a'\nposition = [0, 5]\n";
  desk.open(fmt::format(fmt::runtime(text), "[ 1, 1 ]"));
  desk.make([&](Edit& edit) { move_piece(edit, 0, {-2, 0.5F}, desk.place(0).yaw, std::nullopt); });
  CHECK(desk.text() == fmt::format(fmt::runtime(text), "[-2, 0.5]"));
}

TEST_CASE("a group moves as one, and a later word in the file wins over a kept place") {
  Desk desk;
  desk.open(some_pieces(4, 0, {"A", "B"}) + "group = 'g'\n[[exhibit]]\ntext = 'x'\ngroup = 'g'\n");
  const glm::vec2 apart = desk.place(3).position - desk.place(4).position;
  const glm::vec2 to = desk.place(4).to_world(glm::vec2(-0.25F, 0));
  const float lift = desk.place(3).lift;
  const float middle = desk.place(4).lift + desk.arranged->layout.berths[4].space.piece.centre().y;
  desk.make([&](Edit& edit) { move_piece(edit, 4, to, std::nullopt, middle + 0.2F); });
  CHECK(glm::distance(desk.place(4).position, to) < 0.002F);
  CHECK(glm::distance(desk.place(3).position, to + apart) < 0.002F);
  CHECK(desk.place(3).lift == Approx(lift + 0.2F).margin(0.002));

  std::string text = desk.text();
  REQUIRE(desk.room(0) == "A");
  desk.open(text.replace(text.find("room = 'A'"), 10, "room = 'B'"));
  CHECK(desk.room(0) == "B");
}

TEST_CASE("a key that moves nothing is all that is written") {
  Desk desk;
  for (const auto& [name, text] : layouts_of_every_kind()) {
    desk.open(text);
    const std::size_t last = desk.scene().exhibits.size() - 1;
    desk.make([&](Edit& edit) { set_piece_key(edit, last, "alt", "A bust"); });
    CHECK(desk.text() == text + "alt = \"A bust\"\n");
  }
}

TEST_CASE("a group stays where it is when a piece joins or leaves it") {
  Desk desk;
  desk.open(some_pieces(6, 0) + "group = 'g'\n[[exhibit]]\ntext = 'x'\ngroup = 'g'\n");
  const glm::vec2 spot = desk.arranged->wholes[6].placement.position;
  const auto before = desk.places({"t0", "t5", "text"});
  desk.make([](Edit& edit) { set_piece_key(edit, 0, "group", "g"); });
  CHECK(glm::distance(desk.arranged->wholes[0].placement.position, spot) < 0.002F);
  desk.make([](Edit& edit) { set_piece_key(edit, 5, "group", std::nullopt); });
  CHECK(glm::distance(desk.arranged->wholes[6].placement.position, spot) < 0.002F);
  CHECK(glm::distance(desk.place(5).position, spot) > 1);
  CHECK(desk.places({"t0", "t5", "text"}) == before);
}

TEST_CASE("a room that has been hung by hand grows into three, which can all be walked to") {
  Desk desk;
  desk.open("title = 'A title'\n" + some_pieces(16, 4));
  desk.make([&](Edit& edit) { turn_piece(edit, 16, desk.place(16).yaw + 0.1F); });
  const glm::vec2 apart = desk.place(16).position - desk.place(17).position;
  desk.make([](Edit& edit) { name_room(edit, "", "Hall"); });
  desk.make([](Edit& edit) { add_room(edit, "Prints"); });
  desk.make([](Edit& edit) { set_piece_key(edit, 1, "room", "prints"); });
  desk.make([](Edit& edit) { set_piece_key(edit, 19, "room", "Bronzes"); });
  desk.make([](Edit& edit) { name_room(edit, "Prints", "Works on paper"); });
  CHECK_THROWS_AS(desk.make([](Edit& edit) { add_room(edit, "hall"); }), CommandError);
  desk.save_and_reopen();
  INFO(desk.text());
  CHECK(room_names(*desk.arranged) ==
        std::vector<std::string>{"Hall", "Works on paper", "Bronzes"});
  CHECK(desk.room(1) == "Works on paper");
  CHECK(desk.room(19) == "Bronzes");
  CHECK(glm::distance(desk.place(16).position - desk.place(17).position, apart) < 0.002F);
  CHECK(desk.arranged->layout.title);
  check_layout(*desk.arranged, desk.scene(), desk.problems);
  CHECK(desk.problems.report().empty());

  desk.make(rearrange);
  CHECK(desk.text().find("position") == std::string::npos);
  CHECK(desk.room(1) == "Works on paper");
}

TEST_CASE("a drop builds one exhibit again, and bakes only the chunks near it") {
  Desk desk;
  desk.open(some_pieces(12, 0, {"A", "B", "C", "D"}) +
            "[[exhibit]]\nfile = 'bust.obj'\nroom = 'A'\n");
  desk.make([](Edit& edit) { name_room(edit, "A", "First"); });
  desk.make([](Edit& edit) { set_scene_key(edit, "plan.chunk", "4"); });
  Venue venue(desk.exhibition, desk.typesetter);
  const auto settle = [&] {
    venue.update({.eye = {7, 60, 7}});  // too far for any fine bake
    venue.wait_until_loaded();
    std::vector<std::uint64_t> roots;
    for (const BuiltExhibit& built : venue.built_scene().exhibits()) {
      roots.push_back(built.site.root.packed());
    }
    return roots;
  };
  std::vector<std::uint64_t> roots = settle();
  const std::size_t all_chunks = venue.built_scene().plan()->layers().builds();
  const std::size_t nodes = venue.node_count();
  const glm::vec2 to = desk.place(4).to_world(glm::vec2(0.25F, 0));
  desk.make([&](Edit& edit) { move_piece(edit, 4, to, std::nullopt, std::nullopt); });
  venue.revise(desk.exhibition);
  const std::vector<std::uint64_t> after = settle();
  CHECK(after[4] != roots[4]);
  roots[4] = after[4];
  CHECK(after == roots);
  CHECK(venue.node_count() == nodes);
  CHECK(venue.built_scene().plan()->layers().builds() > 0);
  CHECK(venue.built_scene().plan()->layers().builds() < all_chunks / 3);

  // A piece that goes while it is still loading takes its jobs with it.
  const std::array files{desk.folder.path() / "bust.obj"};
  desk.make([&](Edit& edit) { add_pieces(edit, files, ""); });
  venue.revise(desk.exhibition);
  venue.set_focus("bust-2");
  venue.update({.eye = {7, 60, 7}});
  desk.make([](Edit& edit) { remove_piece(edit, 13); });
  venue.revise(desk.exhibition);
  CHECK(settle() == roots);
  CHECK_FALSE(venue.focus());
}

TEST_CASE("writing the arrangement down changes no bit of what is lit") {
  Desk desk;
  desk.open("title = 'A title'\n" + some_pieces(9, 2, {"A", "B", "B", "C"}));
  const std::shared_ptr<const Building> before = desk.arranged->building;
  desk.make([](Edit& edit) { name_room(edit, "A", "A"); });
  REQUIRE(desk.scene().kept);
  CHECK(desk.arranged->building->subjects == before->subjects);
  CHECK(desk.arranged->building->furniture == before->furniture);
  for (int room = 0; room < 3; ++room) {
    CHECK(desk.arranged->building->survey.finish_of(room) == before->survey.finish_of(room));
  }
}

}  // namespace
}  // namespace vitrine::exhibits
