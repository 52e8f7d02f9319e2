#include "exhibits/reading/scene_keys.hpp"

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/reading/arrangement_keys.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/plan_keys.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/style_keys.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<config::Table> limited_tables(const config::Value& list) {
  std::vector<config::Table> tables = list.tables();
  if (tables.size() <= most_in_a_scene) {
    return tables;
  }
  tables[most_in_a_scene].error(
      fmt::format("there are {} of [[{}]], and a scene holds at most {}; share them among `scenes`",
                  tables.size(), list.key(), most_in_a_scene));
  for (const config::Table& table : tables) {
    table.ignore_unused();
  }
  return {};
}

Furniture read_obstacle(const config::Table& table) {
  if (!table["position"]) {
    table.error("an obstacle needs a place; add `position = [x, z]`");
  }
  return {.position = read_position(table["position"]).value_or(glm::vec2(0)),
          .size = table["size"].length_pair({0.001, 2000}).value_or(glm::dvec2(1)),
          .yaw = read_yaw(table["yaw"]).value_or(0),
          .height = static_cast<float>(table["height"].length({0.001, 100}).value_or(2))};
}

Surround read_surround(const config::Table& own, const config::Table& table) {
  const std::optional<std::string> name = table["surround"].choice({"gallery", "dusk", "plain"});
  const std::optional<std::string> theme = table["theme"].choice({"light", "dark"});
  if (name == "plain") {
    return theme == "dark" ? Surround::plain_dark : Surround::plain;
  }
  if (own["theme"] && !own["scenes"]) {
    own["theme"].warning(
        "only the plain surround has a theme; add `surround = \"plain\"`, or remove this");
  }
  return name == "dusk" ? Surround::dusk : Surround::gallery;
}

void refuse_rooms(SceneSpec& scene, const config::Table& ground) {
  if (ground["plan"]) {
    ground["plan"].error(
        "the plain surround has no walls; remove the [plan], or choose another `surround`");
    scene.plan.reset();
  }
  for (const ExhibitSpec& exhibit : scene.exhibits) {
    if (const RoomWish& wish = exhibit.room; !wish.room.empty() || wish.wall || wish.along) {
      ground.diagnostics().warning(
          wish.place,
          "the plain surround has no rooms or walls; remove `room`, `wall` and `along`");
    }
  }
}

void read_visitor(const config::Table& visitor, SceneSpec& scene) {
  scene.visitor_position = read_position(visitor["position"]);
  scene.visitor_yaw = read_yaw(visitor["yaw"]);
  scene.remember = visitor["remember"].boolean().value_or(false);
  if (const auto profile = config::read_profile(visitor["profile"])) {
    scene.settings.set_profile(*profile);
  }
}

// The one that is named, or else the one beside the scene, or beside the file that lists it.
std::filesystem::path captions_of(const config::Table& table, const config::Table& inherited,
                                  const std::filesystem::path& folder, config::Severity missing) {
  if (table["captions"]) {
    const NamedFile file = find_named_file(table["captions"], missing);
    return file.problem.empty() ? file.path : std::filesystem::path();
  }
  const std::filesystem::path own = captions_beside(folder);
  const std::string listing = inherited.place().file;
  return own.empty() && !listing.empty() ? captions_beside(config::path_of(listing).parent_path())
                                         : own;
}

}  // namespace

SceneSpec read_scene(const config::Table& own, const config::Table& inherited,
                     const std::filesystem::path& file, ReadingSession& session) {
  constexpr int known_format = 1;
  if (const auto format = own["format"].integer({1}); format > known_format) {
    own["format"].error(
        fmt::format("this file is in format {}, and this version reads format {}; update Vitrine",
                    *format, known_format));
  }
  if (session.missing == config::Severity::error && own.keys().empty() &&
      !own.diagnostics().has_errors()) {
    own.diagnostics().warning(
        {config::utf8(file)},
        "it sets nothing, so its room is empty; save it again, or add an [[exhibit]]");
  }
  const config::Table table = own.over(inherited);
  SceneSpec scene{.id = config::utf8(file.stem()),
                  .place = {config::utf8(file)},
                  .title = read_prose(table["title"]),
                  .tab = read_prose(own["tab"]),
                  .text = read_prose((own["title"] ? own : table)["text"]),
                  .mode = table["mode"].choice({"orbit", "fps", "vr"})};
  if (scene.tab.empty()) {
    scene.tab = own["title"] ? scene.title : title_from_file_name(file);
  }
  scene.surround = read_surround(own, table);
  scene.style = session.style =
      read_house_style(table["style"].table(), session.missing, session.fonts);
  for (const std::filesystem::path& face : session.fonts.of(scene.style.font).files) {
    session.log().add_file(face);
  }
  // A scene's own [floor] or [plan] takes the place of either that it would inherit.
  const config::Table& ground = own["floor"] || own["plan"] ? own : table;
  if (const auto size = ground["floor"].table()["size"].length_pair({1, 2000})) {
    scene.floor_size = *size;
  }
  scene.plan = read_floor_plan(ground, scene.wall_color());
  scene.kept = read_kept_arrangement(own["arrangement"]);
  read_visitor(table["visitor"].table(), scene);
  scene.settings.read(inherited["settings"].table());
  scene.settings.read(own["settings"].table());
  for (const config::Table& obstacle : limited_tables(table["obstacle"])) {
    scene.obstacles.push_back(read_obstacle(obstacle));
  }

  std::vector<Entry> entries;
  for (const config::Table& exhibit : limited_tables(own["exhibit"])) {
    entries.push_back({exhibit, find_named_file(exhibit["file"], session.missing),
                       first_language_file(exhibit["file"])});
  }
  const CaptionsFile captions{captions_of(table, inherited, file.parent_path(), session.missing),
                              true, static_cast<bool>(table["captions"])};
  scene.exhibits =
      read_captioned(std::move(entries), file.parent_path(), captions, session, own.diagnostics());
  if (is_plain(scene.surround)) {
    refuse_rooms(scene, ground);
  } else if (scene.plan || !ground["plan"]) {
    match_room_wishes(scene, own.diagnostics());
  }
  return scene;
}

}  // namespace vitrine::exhibits
