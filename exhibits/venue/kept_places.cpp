#include "exhibits/venue/kept_places.hpp"

#include <algorithm>

#include "exhibits/plan/placing/room_areas.hpp"

namespace vitrine::exhibits {
namespace {

bool lies_in_room(const Survey& survey, const Placement& placement, const std::string& name) {
  const std::vector<RoomSpec>& rooms = survey.plan().rooms;
  const int bay = survey.bay_under(placement.to_world(glm::vec2(0, 0.05F)));
  const int room = bay == no_bay ? no_room : survey.bays()[bay].room;
  const auto asked = std::ranges::find(rooms, name, &RoomSpec::name);
  return room != no_room && asked != rooms.end() &&
         (rooms[room].name == name ||
          (!asked->title.empty() && unnumbered(rooms[room].title) == unnumbered(asked->title)));
}

// In a single room, as in a plan, `along` is from the wall's left end.
Placement along_the_wall(const RoomWish& wish, const glm::vec2& floor_size) {
  const glm::vec2 inward = inward_from(*wish.wall);
  const Placement middle{-inward * floor_size / 2.0F, yaw_towards(inward)};
  const float length = inward.x == 0 ? floor_size.x : floor_size.y;
  return within(middle, Placement{{*wish.along - length / 2, 0}});
}

std::optional<KeptPlace> kept_place_of(const ExhibitSpec& spec, const KeptArrangement& kept,
                                       const std::optional<Survey>& survey) {
  const auto found = kept.places.find(spec.id);
  const RoomWish& wish = spec.room;
  if (found == kept.places.end() || spec.position || (survey && wish.along)) {
    return std::nullopt;
  }
  KeptPlace place = found->second;
  if (wish.wall && wish.along && kept.floor_size) {
    place.placement = along_the_wall(wish, *kept.floor_size);
  }
  place.placement.yaw = spec.yaw.value_or(place.placement.yaw);
  if ((wish.wall && glm::dot(place.placement.front(), inward_from(*wish.wall)) < 0.9F) ||
      (survey && !wish.room.empty() && !lies_in_room(*survey, place.placement, wish.room))) {
    return std::nullopt;
  }
  return place;
}

}  // namespace

std::vector<std::optional<KeptPlace>> kept_places_of(const SceneSpec& scene) {
  std::vector<std::optional<KeptPlace>> places(scene.exhibits.size());
  if (scene.kept) {
    const auto survey = scene.plan ? std::optional(Survey(scene.plan)) : std::nullopt;
    std::ranges::transform(scene.exhibits, places.begin(), [&](const ExhibitSpec& spec) {
      return kept_place_of(spec, *scene.kept, survey);
    });
  }
  return places;
}

}  // namespace vitrine::exhibits
