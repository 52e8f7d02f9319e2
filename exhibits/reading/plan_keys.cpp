#include "exhibits/reading/plan_keys.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/layout/kept_arrangement.hpp"
#include "exhibits/plan/tile_text.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/reading/style_keys.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view map_characters =
    "#. abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t most_props = 100'000;

// `names` are in the order of the enumeration.
template <typename Enum>
std::optional<Enum> read_enum(const config::Value& value, const std::vector<std::string>& names) {
  const auto name = value.choice(names);
  return name ? std::optional(static_cast<Enum>(std::ranges::find(names, *name) - names.begin()))
              : std::nullopt;
}

std::optional<float> read_metres(const config::Value& value, config::Bounds bounds) {
  const auto metres = value.length(bounds);
  return metres ? std::optional(static_cast<float>(*metres)) : std::nullopt;
}

RoomFinish read_finish(const config::Table& table, const RoomFinish& otherwise) {
  const std::optional<std::uint32_t> color = read_wall_color(table);
  return {color ? glm::vec3(render::srgb(*color)) : otherwise.wall_color,
          read_enum<Flooring>(table["floor"], {"oak", "walnut", "stone", "slate"})
              .value_or(otherwise.floor)};
}

std::map<char, PropStyle> read_legend(const config::Table& table) {
  std::map<char, PropStyle> legend;
  for (const std::string& key : table.keys()) {
    const config::Value entry = table[key];
    const config::Table details =
        entry.is_table() ? entry.table() : config::Table(table.diagnostics());
    const auto kind = read_enum<PropKind>(entry.is_table() ? details["kind"] : entry,
                                          {"bench", "column", "plant", "lamp"});
    const std::optional<float> yaw = read_yaw(details["yaw"]);
    if (entry.is_table() && !details["kind"]) {
      entry.error(R"(this prop has no `kind`; give "bench", "column", "plant" or "lamp")");
    }
    if (key.size() != 1 || key.find_first_of("#. \t") != std::string::npos) {
      table.diagnostics().error(
          entry.key_place(),
          fmt::format(R"("{}" cannot mark a prop; use one ASCII character other than "#" and ".")",
                      key));
    } else {
      legend[key.front()] = {kind.value_or(PropKind::bench), yaw};
    }
  }
  return legend;
}

// The props may be drawn into a copy of the map, so its walls and its letters mean nothing here.
void read_props(const config::Table& table, FloorPlan& plan) {
  plan.legend = read_legend(table["legend"].table());
  std::string known = "#. ";
  for (const auto& entry : plan.legend) {
    known += entry.first;
  }
  for (const RoomSpec& room : plan.rooms) {
    known += room.name;
  }
  const config::Value rows = table["props"];
  plan.props = read_tile_map(rows, known, R"(name it under [plan.legend], as in B = "bench")",
                             table.diagnostics())
                   .value_or(TileMap());
  std::size_t count = 0;
  std::vector<glm::ivec2> stranded;
  for (glm::ivec2 tile(0); tile.y < plan.props.size().y; ++tile.y) {
    for (tile.x = 0; tile.x < plan.props.size().x; ++tile.x) {
      const char mark = plan.props.at(tile);
      if (!plan.legend.contains(mark) || mark == plan.map.at(tile)) {
        plan.props.set(tile, ' ');
      } else if (plan.map.is_floor(tile)) {
        ++count;
      } else {
        plan.props.set(tile, ' ');
        stranded.push_back(tile);
      }
    }
  }
  if (!stranded.empty()) {
    table.diagnostics().warning(
        place_of_tile(rows, stranded.front()),
        fmt::format("this prop has no floor under it in `rows`, and is left out ({} in all); line "
                    "the two maps up",
                    stranded.size()));
  }
  if (count > most_props) {
    rows.error(fmt::format("there are {} props, and a plan holds at most {}; remove some", count,
                           most_props));
    plan.props = {};
  }
}

void find_rooms(FloorPlan& plan) {
  std::map<char, std::vector<glm::ivec2>> marks;
  for (glm::ivec2 tile(0); tile.y < plan.map.size().y; ++tile.y) {
    for (tile.x = 0; tile.x < plan.map.size().x; ++tile.x) {
      if (plan.map.is_floor(tile) && plan.map.at(tile) != '.') {
        marks[plan.map.at(tile)].push_back(tile);
      }
    }
  }
  for (auto& [letter, tiles] : marks) {
    plan.rooms.push_back({std::string(1, letter), "", plan.plain, std::move(tiles), plan.place});
  }
}

// By its letter, by that in the other case, by its title, or by that less a number.
std::optional<std::size_t> room_named(const FloorPlan& plan, const std::string& name) {
  auto room = std::ranges::find(plan.rooms, name, &RoomSpec::name);
  if (room == plan.rooms.end()) {
    room = std::ranges::find_if(plan.rooms, [&](const RoomSpec& each) {
      return config::equal_ignoring_case(each.name, name) ||
             std::ranges::any_of(each.titles, [&](const std::string& title) {
               return folded_name(title) == folded_name(name);
             });
    });
  }
  if (room == plan.rooms.end()) {
    room = std::ranges::find_if(plan.rooms, [&](const RoomSpec& each) {
      return std::ranges::any_of(each.titles, [&](const std::string& title) {
        return folded_name(unnumbered(title)) == folded_name(name);
      });
    });
  }
  return room == plan.rooms.end() ? std::nullopt
                                  : std::optional<std::size_t>(room - plan.rooms.begin());
}

std::string no_such_room(const FloorPlan& plan, const std::string& name) {
  std::string letters;
  for (const RoomSpec& room : plan.rooms) {
    letters += (letters.empty() ? "" : ", ") + room.name;
  }
  return fmt::format("the plan has no room \"{}\"; write a letter on the room's floor in `rows`{}",
                     name, letters.empty() ? "" : ", or use one that is there: " + letters);
}

void read_rooms(const config::Table& rooms, FloorPlan& plan) {
  for (const std::string& key : rooms.keys()) {
    const config::Table table = rooms[key].table();
    RoomSpec read{.title = read_prose(table["title"]), .finish = read_finish(table, plan.plain)};
    if (const auto index = room_named(plan, key)) {
      RoomSpec& room = plan.rooms[*index];
      room = {room.name, std::move(read.title), read.finish, std::move(room.marks), table.place()};
      std::ranges::transform(table["title"].translations(), std::back_inserter(room.titles),
                             read_words);
    } else {
      rooms.diagnostics().warning(rooms[key].key_place(), no_such_room(plan, key));
    }
  }
}

bool has_floor(const TileMap& map) {
  for (int index = 0; index < map.size().x * map.size().y; ++index) {
    if (map.is_floor({index % map.size().x, index / map.size().x})) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::shared_ptr<const FloorPlan> read_floor_plan(const config::Table& scene,
                                                 const glm::vec3& wall_color) {
  if (!scene["plan"]) {
    if (scene["room"]) {
      scene["room"].error("[room] describes the rooms of a floor plan; add a [plan] with `rows`");
    }
    return nullptr;
  }
  if (scene["floor"]) {
    scene["floor"].error("a scene has either a [floor] or a [plan]; remove one of them");
  }
  const config::Table table = scene["plan"].table();
  const config::Value rows = table["rows"];
  FloorPlan plan{.plain = read_finish(table, {wall_color}), .place = rows.place()};
  plan.tile = read_metres(table["tile"], {0.4, 4}).value_or(plan.tile);
  plan.chunk = table["chunk"].integer({2, 64}).value_or(plan.chunk);
  plan.height = read_metres(table["height"], {2.8, 12}).value_or(plan.height);
  const std::optional<TileMap> map = read_tile_map(
      rows, map_characters,
      R"(use "#" for wall, "." for floor, a space for nothing, or a letter to name a room)",
      table.diagnostics());
  plan.map = map.value_or(TileMap());
  const bool usable = has_floor(plan.map);
  if (map && !usable) {
    table.diagnostics().error(
        plan.place,
        R"(the plan has no floor; draw it in `rows`, with "." for floor and "#" for wall)");
  }
  if (!usable) {
    table.ignore_unused();
    scene["room"].table().ignore_unused();
    return nullptr;
  }
  find_rooms(plan);
  read_rooms(scene["room"].table(), plan);
  read_props(table, plan);
  return std::make_shared<const FloorPlan>(std::move(plan));
}

RoomWish read_room_wish(const config::Table& exhibit) {
  RoomWish wish{read_words(exhibit["room"]),
                read_enum<Compass>(exhibit["wall"], {"north", "east", "south", "west"}),
                read_metres(exhibit["along"], {0, 5000}),
                read_metres(exhibit["elevation"], {0, 30}), exhibit["room"].place()};
  if (exhibit["along"] && !exhibit["wall"]) {
    exhibit["along"].error(R"(`along` is measured on a wall; add one, as in wall = "north")");
  }
  if (exhibit["position"] && exhibit["wall"]) {
    exhibit["wall"].error("`position` and `wall` both place this exhibit; keep one of them");
  }
  return wish;
}

void match_room_wishes(SceneSpec& scene, config::Diagnostics& diagnostics) {
  for (ExhibitSpec& exhibit : scene.exhibits) {
    RoomWish& wish = exhibit.room;
    const bool stays = scene.kept && scene.kept->places.contains(exhibit.id) && wish.room.empty();
    if (scene.plan && !wish.room.empty()) {
      if (const auto index = room_named(*scene.plan, wish.room)) {
        wish.room = scene.plan->rooms[*index].name;
      } else if (wish.place.file != exhibit.place.file) {
        diagnostics.warning(wish.place,
                            "this cell is not read: " + no_such_room(*scene.plan, wish.room));
        wish.room.clear();
      } else {
        diagnostics.error(wish.place, no_such_room(*scene.plan, wish.room));
      }
    } else if (!scene.plan && !stays && (!wish.room.empty() || wish.wall) &&
               scene.uses_coordinates()) {
      diagnostics.warning(
          wish.place,
          "a scene with a [floor], an obstacle or a `position` is one room, so `room` "
          "and `wall` have no effect; draw a [plan], or remove those");
      return;
    }
  }
}

}  // namespace vitrine::exhibits
