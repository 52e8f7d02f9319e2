#include "exhibits/hanging/venue_hanger.hpp"

#include "exhibits/plan/built_plan.hpp"
#include "exhibits/venue/built_scene.hpp"

namespace vitrine::exhibits {

std::vector<std::size_t> exhibits_moved_with(Venue& venue, std::string_view id) {
  const Exhibit* wanted = &venue.exhibit(id);
  std::size_t index = 0;
  while (venue.built_scene().exhibits()[index].exhibit.get() != wanted) {
    ++index;
  }
  std::vector moved{index};
  const std::vector<ExhibitSpec>& specs = venue.scene().exhibits;
  for (std::size_t other = 0; other < specs.size() && !specs[index].group.empty(); ++other) {
    if (other != index && specs[other].group == specs[index].group) {
      moved.push_back(other);
    }
  }
  return moved;
}

Hanger hanger_for(Venue& venue, std::string_view id) {
  const std::vector<std::size_t> moved = exhibits_moved_with(venue, id);
  const std::size_t index = moved.front();
  BuiltScene& built = venue.built_scene();
  const SceneSpec& scene = venue.scene();
  const Surroundings surroundings{built.exhibits()[index].site.typesetter, scene.surround,
                                  scene.exhibits.size(), built.layout().berths[index].cramped};
  return {built.layout(), built.plan() != nullptr ? &built.plan()->building() : nullptr, index,
          scene.exhibits[index].blueprint->space(surroundings), moved};
}

}  // namespace vitrine::exhibits
