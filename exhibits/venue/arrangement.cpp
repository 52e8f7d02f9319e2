#include "exhibits/venue/arrangement.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "exhibits/plan/placing/drawn_rooms.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/venue/plan_messages.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<Wish> wishes_of(const SceneSpec& scene, const Surroundings& surroundings) {
  std::vector<Wish> wishes;
  wishes.reserve(scene.exhibits.size());
  for (const ExhibitSpec& spec : scene.exhibits) {
    wishes.push_back(
        {spec.blueprint->space(surroundings), spec.position, spec.yaw, spec.room.elevation});
  }
  return wishes;
}

PlanLayout lay_out_scene(const SceneSpec& scene, const Brief& brief, const Prompts& prompts) {
  std::vector<RoomWish> rooms;
  std::ranges::transform(scene.exhibits, std::back_inserter(rooms), &ExhibitSpec::room);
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

// In a plan, those that are short of room take their cramped form, if they have one. If some piece
// still fits nowhere as it is, all do.
PlanLayout lay_out_cramping(const SceneSpec& scene, Brief& brief, Surroundings surroundings,
                            const Prompts& prompts) {
  PlanLayout laid = lay_out_scene(scene, brief, prompts);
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
      laid = lay_out_scene(scene, brief, prompts);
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
  Card title = title_lettering(typesetter, scene, theme_of(scene.surround));
  Brief brief{.surround = scene.surround,
              .floor_size = scene.floor_size,
              .visitor_position = scene.visitor_position,
              .visitor_yaw = scene.visitor_yaw,
              .obstacles = scene.obstacles,
              .title_size = title.parts.empty() || is_plain(scene.surround)
                                ? std::nullopt
                                : std::optional(title.size),
              .has_tabs = exhibition.reading.tabs && exhibition.scenes.size() > 1};
  brief.wishes = wishes_of(scene, surroundings);
  PlanLayout laid_out = scene.plan
                            ? lay_out_cramping(scene, brief, surroundings, exhibition.prompts)
                            : lay_out_scene(scene, brief, exhibition.prompts);
  if (scene.floor_size && laid_out.layout.plan.floor_size != *scene.floor_size) {
    surroundings.cramped = true;
    brief.wishes = wishes_of(scene, surroundings);
    laid_out = lay_out_scene(scene, brief, exhibition.prompts);
  }
  auto& [layout, building, compromises, squeezed] = laid_out;
  for (const Compromise& compromise : compromises) {
    warn_of(compromise, scene, diagnostics);
  }
  if (building && layout.title) {
    const Survey& survey = building->survey;
    const Placement& wall = layout.title->placement;
    const int room = survey.bays()[building->bay_before(wall.position, wall.yaw)].room;
    title = title_lettering(typesetter, scene,
                            theme_on(survey.finish_of(room).wall_color, scene.surround));
  }

  if (is_plain(scene.surround) && !title.parts.empty()) {
    layout.title = floating_title(layout, title.size);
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
  return {surroundings, std::move(title), std::move(brief), std::move(layout), std::move(building)};
}

}  // namespace vitrine::exhibits
