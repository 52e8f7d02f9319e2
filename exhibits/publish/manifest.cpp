#include "exhibits/publish/manifest.hpp"

#include <array>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/handout/html.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "exhibits/publish/pieces.hpp"
#include "exhibits/publish/room.hpp"
#include "exhibits/publish/web_pictures.hpp"
#include "exhibits/publish/words.hpp"
#include "exhibits/text/markdown.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

nlohmann::json area_entry(const camera::WalkableArea& area) {
  nlohmann::json footprints = nlohmann::json::array();
  for (const camera::Footprint& each : area.footprints()) {
    footprints.push_back({each.centre.x, each.centre.y, each.half_size.x, each.half_size.y,
                          each.yaw, each.top, each.blocks_glides ? 1 : 0});
  }
  return {{"floor", {{"min", numbers(area.floor().min)}, {"max", numbers(area.floor().max)}}},
          {"ceiling", std::isfinite(area.ceiling()) ? numbers(area.ceiling()) : nullptr},
          {"footprints", std::move(footprints)}};
}

nlohmann::json opening_entry(const Opening& opening) {
  return {{"start",
           {{"position", numbers(opening.start.position)},
            {"yaw", opening.start.yaw},
            {"pitch", opening.start.pitch}}},
          {"orbitEye", numbers(opening.orbit_eye)},
          {"orbitCentre", numbers(opening.orbit_centre)},
          {"greatestOrbitDistance", opening.greatest_orbit_distance}};
}

nlohmann::json settings_entry(const config::Settings& settings) {
  nlohmann::json given = nlohmann::json::object();
  for (const config::SettingInfo& info : config::all_settings()) {
    if (const auto value = settings.given(info.setting, config::SettingLayer::exhibition)) {
      given[std::string(info.name)] = *value;
    }
  }
  return given;
}

nlohmann::json scene_entry(const Venue& venue) {
  constexpr std::array surrounds{"gallery", "dusk", "plain", "plain_dark"};
  constexpr std::array profiles{"museum", "classic", "arena"};
  const SceneSpec& scene = venue.scene();
  nlohmann::json entry{{"id", scene.id},
                       {"title", without_markdown(scene.title)},
                       {"tab", without_markdown(scene.tab)},
                       {"html", prose_html(scene.text, 3)},
                       {"surround", surrounds.at(static_cast<std::size_t>(scene.surround))},
                       {"profile", profiles.at(static_cast<std::size_t>(scene.settings.profile()))},
                       {"settings", settings_entry(scene.settings)},
                       {"opening", opening_entry(venue.opening())},
                       {"area", area_entry(venue.area())}};
  if (scene.mode) {
    entry["mode"] = *scene.mode;
  }
  return entry;
}

nlohmann::json style_entry(SiteFolder& folder, const HouseStyle& style) {
  constexpr int logo_side = 384;
  nlohmann::json entry{
      {"accent", fmt::format("#{:06x}", style.accent.value_or(render::accent_rgb))}};
  try {
    if (!style.logo.empty()) {
      entry["logo"] = site_address(
          add_picture(folder, load_picture(style.logo, logo_side).image, Fidelity::exact));
    }
  } catch (const AssetError&) {
    return entry;  // the scene that letters it on a wall has said why
  }
  return entry;
}

}  // namespace

std::string site_title(const Exhibition& exhibition) {
  return exhibition.title.empty() ? exhibition.prompts("Exhibition")
                                  : without_markdown(exhibition.title);
}

std::string add_manifest(const Publishing& publishing, Venue& venue, const Typesetter& typesetter,
                         const std::function<void(std::size_t)>& report) {
  const Exhibition& exhibition = venue.exhibition();
  nlohmann::json manifest{{"version", site_format_version},
                          {"title", site_title(exhibition)},
                          {"prompts", prompts_entry(exhibition.prompts)},
                          {"style", style_entry(publishing.folder, exhibition.style)},
                          {"tours", nlohmann::json::array()}};
  std::size_t done = 0;
  for (const SceneSpec& scene : exhibition.scenes) {
    if (&venue.scene() != &scene) {
      venue.enter(scene.id);
    }
    settle_exhibits(venue);
    nlohmann::json entry = scene_entry(venue);
    add_room(publishing, venue, typesetter, entry);
    entry["exhibits"] =
        exhibit_entries(publishing, venue, [&](std::size_t count) { report(done + count); });
    done += scene.exhibits.size();
    manifest["scenes"].push_back(std::move(entry));
  }
  for (const Tour& tour : exhibition.tours) {
    manifest["tours"].push_back(tour_entry(publishing, tour));
  }
  return site_address(publishing.folder.add(
      manifest.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "json"));
}

}  // namespace vitrine::exhibits
