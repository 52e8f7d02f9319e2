#include "exhibits/plan/building.hpp"

namespace vitrine::exhibits {

int Building::bay_before(const glm::vec2& position, float yaw) const {
  return survey.bay_under(position + Placement{position, yaw}.front() * 0.05F);
}

FloorRectangle Building::floor_of(int bay) const {
  return survey.ground_of(survey.bays()[bay].squares).grown(-wall_thickness / 2);
}

std::vector<Track> Building::tracks_of(int bay) const {
  if (surround != Surround::gallery || bay == no_bay) {
    return {};
  }
  return light_tracks(floor_of(bay).centre(), floor_of(bay).size(), height);
}

glm::vec3 Building::to_key_light(const Subject& subject) const {
  return glm::normalize(lamp_for(subject, tracks_of(bay_of(subject))).position - subject.centre);
}

}  // namespace vitrine::exhibits
