#include "exhibits/venue/arrangement.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "exhibits/plan/placing/drawn_rooms.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/stage/furniture.hpp"
#include "exhibits/venue/ensembles.hpp"
#include "exhibits/venue/kept_places.hpp"
#include "exhibits/venue/plan_messages.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<Wish> wishes_of(const SceneSpec& scene, std::span<const std::optional<KeptPlace>> kept,
                            const Surroundings& surroundings) {
  std::vector<Wish> wishes;
  wishes.reserve(scene.exhibits.size());
  for (const ExhibitSpec& spec : scene.exhibits) {
    const std::optional<KeptPlace>& place = kept[wishes.size()];
    Surroundings own = surroundings;
    own.cramped = own.cramped || (place && place->cramped);
    Wish& wish = wishes.emplace_back(
        Wish{spec.blueprint->space(own), spec.position, spec.yaw, spec.room.elevation});
    if (place) {
      wish.position = place->placement.position;
      wish.yaw = place->placement.yaw;
      wish.scale = place->placement.scale;
    }
  }
  return wishes;
}

PlanLayout lay_out_rooms(const SceneSpec& scene, const Brief& brief, std::vector<RoomWish> rooms,
                         const Prompts& prompts) {
  if (scene.plan) {
    return lay_out_plan(scene.plan, brief, rooms);
  }
  if (scene.uses_coordinates() || is_plain(scene.surround)) {
    return {lay_out(brief)};
  }
  if (std::optional<Layout> pinned = lay_out_pinned_room(brief, rooms)) {
    return {*std::move(pinned)};
  }
  std::optional<PlanLayout> drawn = lay_out_in_own_rooms(brief, std::move(rooms), prompts);
  return drawn ? *std::move(drawn) : PlanLayout{lay_out(brief)};
}

using LayOutScene = std::function<PlanLayout(const Brief&)>;

// In a plan, those that are short of room take their cramped form, if they have one. If some piece
// still fits nowhere as it is, all do.
PlanLayout lay_out_cramping(const SceneSpec& scene, Brief& brief, Surroundings surroundings,
                            const LayOutScene& lay_out_scene) {
  PlanLayout laid = lay_out_scene(brief);
  surroundings.cramped = true;
  std::vector<bool> cramped(scene.exhibits.size());
  const auto cramp = [&](const std::vector<std::size_t>& wishes) {
    bool changed = false;
    for (const std::size_t wish : wishes) {
      Space space = scene.exhibits[wish].blueprint->space(surroundings);
      if (space.furniture != brief.wishes[wish].space.furniture ||
          space.extent.size() != brief.wishes[wish].space.extent.size()) {
        brief.wishes[wish].space = std::move(space);
        cramped[wish] = changed = true;
      }
    }
    if (changed) {
      laid = lay_out_scene(brief);
    }
  };
  std::vector<std::size_t> wishes = laid.squeezed;
  std::ranges::transform(laid.compromises, std::back_inserter(wishes), &Compromise::wish);
  cramp(wishes);
  if (!laid.squeezed.empty()) {
    wishes.resize(scene.exhibits.size());
    std::iota(wishes.begin(), wishes.end(), 0);
    cramp(wishes);
  }
  for (std::size_t wish = 0; wish < cramped.size(); ++wish) {
    laid.layout.berths[wish].cramped = cramped[wish];
  }
  return laid;
}

// Of the wall or the panel in whose face `placement` lies.
glm::vec3 wall_color_at(const Placement& placement, const SceneSpec& scene,
                        const PlanLayout& laid) {
  const int bay =
      laid.building ? laid.building->bay_before(placement.position, placement.yaw) : no_bay;
  if (bay == no_bay) {
    return panel_paint(scene.surround, scene.wall_color());
  }
  const Survey& survey = laid.building->survey;
  const glm::vec3& paint = survey.finish_of(survey.bays()[bay].room).wall_color;
  const auto is_behind = [&](const Furniture& thing) {
    return overlap(patch_of(thing), Patch{placement}.grown(0.05F));
  };
  return scene.surround != Surround::gallery &&
                 std::ranges::any_of(laid.building->furniture, is_behind)
             ? panel_paint(scene.surround, paint)
             : paint;
}

// With no scenery to bear it, it hangs in the air over the exhibits.
TitleBerth floating_title(const Layout& layout, const glm::vec2& size) {
  const camera::Pose& start = layout.opening.start;
  const glm::dvec2 spot = camera::on_floor(start.position);
  double distance = 4;
  float top = design_eye_height;
  for (const Berth& berth : layout.berths) {
    distance = std::max(distance, glm::distance(spot, glm::dvec2(berth.placement.position)));
    top = std::max(top, berth.space.extent.max.y);
  }
  const auto scale = static_cast<float>(distance / 7);
  return {{spot + camera::ahead_of(start.yaw) * distance,
           static_cast<float>(start.yaw) + glm::radians(180.0F)},
          top + scale * (size.y / 2 + 0.4F),
          scale};
}

}  // namespace

Arrangement arrange(const Exhibition& exhibition, const SceneSpec& scene,
                    const Typesetter& typesetter, config::Diagnostics& diagnostics) {
  Surroundings surroundings{typesetter, scene.surround, scene.exhibits.size()};
  const std::vector<std::optional<KeptPlace>> kept = kept_places_of(scene);
  Brief brief{
      .surround = scene.surround,
      .floor_size = scene.floor_size,
      .visitor_position = scene.visitor_position,
      .visitor_yaw = scene.visitor_yaw,
      .obstacles = scene.obstacles,
      .wishes = wishes_of(scene, kept, surroundings),
      .has_tabs = exhibition.reading.tabs && exhibition.scenes.size() > 1,
      .wall_color = scene.style.wall_color ? std::optional(scene.wall_color()) : std::nullopt,
      .kept = scene.kept};
  if (scene.kept) {
    brief.floor_size = scene.floor_size || scene.plan ? scene.floor_size : scene.kept->floor_size;
    std::ranges::copy(scene.kept->furniture, std::back_inserter(brief.obstacles));
  }
  const Ensembles ensembles(scene, brief.wishes, typesetter, diagnostics);
  TitleSetting setting = ensembles.title_setting();
  TitleLettering title = set_title(typesetter, scene, theme_of(scene.surround), setting);
  const bool has_title = title.card.size.x > 0;
  if (has_title && !is_plain(scene.surround)) {
    brief.title_size = title.card.size;
  }
  const LayOutScene lay_out_scene = [&](const Brief& each) {
    return ensembles.lay_out(each, [&](const Brief& joined, std::vector<RoomWish> rooms) {
      return lay_out_rooms(scene, joined, std::move(rooms), exhibition.prompts);
    });
  };
  PlanLayout laid_out = scene.plan ? lay_out_cramping(scene, brief, surroundings, lay_out_scene)
                                   : lay_out_scene(brief);
  if (scene.floor_size && laid_out.layout.plan.floor_size != *scene.floor_size) {
    surroundings.cramped = true;
    brief.wishes = wishes_of(scene, kept, surroundings);
    laid_out = lay_out_scene(brief);
  }
  auto& [layout, building, compromises, squeezed, wholes] = laid_out;
  for (std::size_t index = 0; index < kept.size(); ++index) {
    layout.berths[index].cramped |= kept[index] && kept[index]->cramped;
  }
  for (const Compromise& compromise : compromises) {
    warn_of(compromise, scene, diagnostics);
  }
  layout.plan.wall_color = scene.wall_color();
  if (building && !scene.style.font.empty()) {
    const auto lettered = std::make_shared<Building>(*building);
    lettered->font = scene.style.font;
    building = lettered;
  }
  if (layout.title && (building || scene.surround == Surround::gallery)) {
    setting.wall_color = wall_color_at(layout.title->placement, scene, laid_out);
    title = set_title(typesetter, scene, theme_on(*setting.wall_color, scene.surround), setting);
  }
  if (is_plain(scene.surround) && has_title) {
    layout.title = floating_title(layout, title.card.size);
  }
  std::vector<Backdrop> backdrops;
  for (const Berth& berth : layout.berths) {
    const glm::vec3 color = wall_color_at(berth.placement, scene, laid_out);
    backdrops.push_back({color, ensembles.signs_of(backdrops.size(), brief, color)});
  }
  const glm::vec2 floor = layout.plan.floor_size;
  if (scene.floor_size && floor != *scene.floor_size) {
    diagnostics.warning(
        scene.place,
        fmt::format(
            "a floor of {:g} by {:g} m has no room for these exhibits, so it is {:g} by {:g}; "
            "give [floor] a larger `size`, or leave it out",
            scene.floor_size->x, scene.floor_size->y, floor.x, floor.y));
  }
  const glm::vec2 start = camera::on_floor(layout.opening.start.position);
  if (scene.visitor_position && glm::distance(start, *scene.visitor_position) > 0.01F) {
    diagnostics.warning(
        scene.place,
        fmt::format("the visitor has no room to stand at [{:g}, {:g}], and starts at [{:.2f}, "
                    "{:.2f}]; move the `position` under [visitor]",
                    scene.visitor_position->x, scene.visitor_position->y, start.x, start.y));
  }
  return {
      surroundings,        std::move(title.card),
      std::move(brief),    std::move(layout),
      std::move(building), std::move(backdrops),
      title.logo,          setting.wall_color.value_or(palette_of(theme_of(scene.surround)).ground),
      std::move(wholes)};
}

}  // namespace vitrine::exhibits
