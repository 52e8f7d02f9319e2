#include "exhibits/plan/placing/plan_opening.hpp"

#include <algorithm>

#include "exhibits/layout/draft.hpp"
#include "exhibits/plan/masonry.hpp"

namespace vitrine::exhibits {
namespace {

// The long way, and towards a doorway rather than away from one.
float most_inviting_yaw(const Survey& survey, const Bay& bay) {
  const FloorRectangle ground = survey.ground_of(bay.squares);
  const std::vector<Doorway> doorways = doorways_in(survey, {bay.squares.min, bay.squares.max + 1});
  return yaw_towards(std::ranges::max(
      {glm::vec2(0, 1), {0, -1}, {1, 0}, {-1, 0}}, {}, [&](const glm::vec2& ahead) {
        float appeal = glm::dot(ground.size(), glm::abs(ahead));
        for (const Doorway& doorway : doorways) {
          const glm::vec2 offset = doorway.ground.centre() - ground.centre();
          appeal += ahead[doorway.axis] == 0 ? std::copysign(3.0F, glm::dot(offset, ahead)) : 0;
        }
        return appeal;
      }));
}

}  // namespace

Placement start_in(const Survey& survey, const Brief& brief) {
  if (const auto& wanted = brief.visitor_position) {
    const auto floor_of = [&](const Bay& bay) {
      return survey.ground_of(bay.squares).grown(-0.01F);
    };
    const FloorRectangle nearest = floor_of(std::ranges::min(
        survey.bays(), {}, [&](const Bay& bay) { return floor_of(bay).distance_to(*wanted); }));
    return {glm::clamp(*wanted, nearest.min, nearest.max), brief.visitor_yaw.value_or(0)};
  }
  const Bay bay = std::ranges::max(survey.bays(), {}, [](const Bay& each) {
    return std::pair(each.room == 0, each.squares.count());
  });
  const FloorRectangle ground = survey.ground_of(bay.squares);
  const float yaw = brief.visitor_yaw ? *brief.visitor_yaw : most_inviting_yaw(survey, bay);
  const glm::vec2 back = glm::max(ground.size() / 2.0F - 1.25F, 0.0F);
  return {ground.centre() - Placement{{}, yaw}.front() * back, yaw};
}

Opening opening_of(const Building& building, const Placement& start,
                   const camera::WalkableArea& area) {
  constexpr float widest_view = 64;
  constexpr double dip = glm::radians(58.0);
  const glm::dvec2 spot =
      area.nearest_clear(start.position, design_body_radius).value_or(start.position);

  const Survey& survey = building.survey;
  FloorRectangle whole{start.position, start.position};
  for (const Bay& bay : survey.bays()) {
    whole = whole.joined(survey.ground_of(bay.squares));
  }
  const glm::vec2 size = glm::min(whole.size(), widest_view);
  const glm::vec2 centre =
      glm::min(glm::max(start.position, whole.min + size / 2.0F), whole.max - size / 2.0F);
  // From the south, so that the building lies as its map is written.
  const double distance = std::max(size.x * 0.52F, size.y * 0.84F) + building.height * 1.3;
  const glm::dvec3 target = camera::at_height(centre + glm::vec2(0, size.y * 0.06F), 1);
  return {.start = {camera::at_height(spot, design_eye_height), start.yaw},
          .orbit_eye = target + glm::dvec3(0, std::sin(dip), std::cos(dip)) * distance,
          .orbit_centre = target,
          .greatest_orbit_distance = std::clamp(distance * 1.8, 30.0, 100.0)};
}

}  // namespace vitrine::exhibits
