#include "exhibits/editing/written_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/editing/tour_edits.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/layout/kept_arrangement.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view room_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

std::string hex_color(const glm::vec3& linear) {
  const auto byte = [](float value) { return std::lround(255 * render::srgb_from_linear(value)); };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(linear.r), byte(linear.g), byte(linear.b));
}

// For each room, its title in every language.
std::vector<config::TomlValue> drawn_titles(const Edit& edit, const FloorPlan& plan) {
  std::vector<config::TomlValue> titles(plan.rooms.size());
  const std::vector<Language>& languages = edit.exhibition().languages;
  for (const Language& language : languages.size() > 1 ? languages : std::vector<Language>()) {
    const auto building = edit.arrange_in(language.tag).building;
    const FloorPlan& own = building && building->survey.plan().rooms.size() == titles.size()
                               ? building->survey.plan()
                               : plan;
    for (std::size_t room = 0; room < titles.size(); ++room) {
      titles[room].add(language.tag, config::TomlValue::text(own.rooms[room].title));
    }
  }
  for (std::size_t room = 0; room < titles.size() && languages.size() <= 1; ++room) {
    titles[room] = config::TomlValue::text(plan.rooms[room].title);
  }
  return titles;
}

void shift_positions(Edit& edit, const glm::vec2& by) {
  const SceneSpec& scene = edit.scene();
  config::TomlDocument& file = edit.document();
  const auto shift = [&](config::TomlPath table, const glm::vec2& position) {
    table.emplace_back("position");
    file.set(table, position_value(position + by));
  };
  for (std::size_t index = 0; index < scene.exhibits.size(); ++index) {
    if (const std::optional<glm::vec2>& position = scene.exhibits[index].position) {
      shift(exhibit_path(index), *position);
    }
  }
  if (file.count({"obstacle"}) != scene.obstacles.size() ||
      (scene.floor_size && !file.has({"floor"}))) {
    throw CommandError("this scene shares its floor or its obstacles; give it a [plan] by hand");
  }
  for (std::size_t index = 0; index < scene.obstacles.size(); ++index) {
    shift({"obstacle", index}, scene.obstacles[index].position);
  }
  if (scene.visitor_position) {
    shift({"visitor"}, *scene.visitor_position);
  }
  for (const auto& [id, place] : scene.kept->places) {
    shift(kept_place_path(id), place.placement.position);
  }
  std::map<FurnitureKind, std::size_t> counts;
  for (const Furniture& piece : scene.kept->furniture) {
    shift({"arrangement", piece.kind == FurnitureKind::bench ? "benches" : "panels",
           counts[piece.kind]++},
          piece.position);
  }
  shift_step_views(edit, by);
}

void wall_in_single_room(Edit& edit) {
  write_arrangement(edit);
  edit.read_back();
  const glm::vec2 middle = middle_in_a_plan(edit.arrangement().layout.plan.floor_size);
  shift_positions(edit, middle);
  TileMap map(glm::ivec2(2.0F * middle) + 1);
  const CellRange all{{0, 0}, map.size()};
  all.for_each(
      [&](const glm::ivec2& tile) { map.set(tile, all.grown(-1).holds(tile) ? '.' : '#'); });
  map.set({1, 1}, 'a');
  config::TomlDocument& file = edit.document();
  for (const char* key : {"floor", "arrangement.floor", "arrangement.title"}) {
    file.remove(key_path(key));
  }
  write_map(file, "rows", map);
  // A visit starts as it did: at the near wall, facing the title.
  if (!edit.scene().visitor_yaw) {
    file.set({"visitor", "yaw"}, yaw_value(0));
  }
}

}  // namespace

glm::vec2 middle_in_a_plan(const glm::vec2& floor_size) {
  return glm::ceil(floor_size + wall_thickness) / 2.0F;
}

char free_letter(const FloorPlan& plan, char after) {
  for (const char letter : room_letters) {
    const auto is_taken = [&](const RoomSpec& room) {
      return room.name == std::string(1, letter) ||
             config::equal_ignoring_case(room.title, std::string(1, letter));
    };
    if (letter > after && !plan.legend.contains(letter) &&
        std::ranges::none_of(plan.rooms, is_taken)) {
      return letter;
    }
  }
  throw CommandError("the plan has no letter left for a room; share the pieces among `scenes`");
}

void write_map(config::TomlDocument& file, const std::string& key, const TileMap& map) {
  const bool is_list = file.is_list({"plan", key});
  std::string text;
  for (int row = 0; row < map.size().y; ++row) {
    std::string line;
    for (int column = 0; column < map.size().x; ++column) {
      line += map.at({column, row});
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
    const config::TomlPath own{"plan", key, static_cast<std::size_t>(row)};
    if (is_list && !file.has(own)) {
      file.append({"plan", key}, config::TomlValue::text(line));
    } else if (is_list && file.words(own) != line) {
      file.set(own, config::TomlValue::text(line));
    }
  }
  if (!is_list) {
    file.set({"plan", key}, config::TomlValue::text(text));
  }
}

void write_drawn_plan(Edit& edit) {
  constexpr std::size_t most_in_small_letters = 20;
  constexpr char bench = '=';
  FloorPlan plan = edit.arrangement().building->survey.plan();
  const std::vector<config::TomlValue> titles = drawn_titles(edit, plan);
  const bool has_benches = !std::exchange(plan.legend, {}).empty();
  char letter = plan.rooms.size() > most_in_small_letters ? '\0' : 'Z';
  for (RoomSpec& room : plan.rooms) {
    letter = free_letter(plan, letter);
    room.name = letter;
    plan.map.set(room.marks.front(), letter);
  }
  config::TomlDocument& file = edit.document();
  write_map(file, "rows", plan.map);
  if (has_benches) {
    TileMap props = plan.map;
    CellRange{{0, 0}, props.size()}.for_each([&](const glm::ivec2& tile) {
      props.set(tile, plan.props.at(tile) == ' ' ? props.at(tile) : bench);
    });
    write_map(file, "props", props);
    file.set({"plan", "legend"},
             config::TomlValue::table({{std::string(1, bench), config::TomlValue::text("bench")}}));
  }
  for (std::size_t index = 0; index < plan.rooms.size(); ++index) {
    const RoomSpec& room = plan.rooms[index];
    config::TomlValue table;
    if (!room.title.empty()) {
      table.add("title", titles[index]);
    }
    if (room.finish.wall_color != edit.scene().wall_color()) {
      table.add("wall_color", config::TomlValue::text(hex_color(room.finish.wall_color)));
    }
    if (!table.items.empty()) {
      file.add_section({"room", room.name}, table);
    }
  }
}

void give_a_plan(Edit& edit) {
  if (is_plain(edit.scene().surround)) {
    throw CommandError("the plain surround has no rooms; choose another `surround` first");
  }
  if (edit.arrangement().building) {
    write_arrangement(edit);
  } else {
    wall_in_single_room(edit);
  }
  edit.read_back();
}

}  // namespace vitrine::exhibits
