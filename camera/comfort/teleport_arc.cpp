#include "camera/comfort/teleport_arc.hpp"

#include <algorithm>

#include "camera/moves/ground.hpp"

namespace vitrine::camera {
namespace {

constexpr double throw_speed = 9;  // which carries about 9 m at best
constexpr double arc_gravity = 10;
constexpr double seconds_between_points = 1.0 / 40;
constexpr int most_arc_points = 200;

// Whether a short piece of the arc ends in the floor or meets anything on the way.
bool is_stopped(const WalkableArea& area, const glm::dvec3& from, const glm::dvec3& to,
                double wall_height) {
  const glm::dvec2 a = on_floor(from);
  const glm::dvec2 b = on_floor(to);
  const auto is_met = [&](const Footprint* footprint) {
    return footprint->top > std::min(to.y, wall_height) && least_separation(*footprint, a, b) <= 0;
  };
  return to.y < 0 || !area.floor().contains(b) ||
         std::ranges::any_of(area.footprints_in({glm::min(a, b), glm::max(a, b)}), is_met);
}

glm::dvec3 last_free_point(const WalkableArea& area, glm::dvec3 free, glm::dvec3 stopped,
                           double wall_height) {
  for (int halving = 0; halving < 16; ++halving) {
    const glm::dvec3 middle = (free + stopped) * 0.5;
    (is_stopped(area, free, middle, wall_height) ? stopped : free) = middle;
  }
  return free;
}

std::optional<glm::dvec3> landing_at(const glm::dvec3& end, const WalkableArea& area,
                                     const config::Settings& settings) {
  constexpr double on_the_ground = 0.01;
  const glm::dvec2 spot = on_floor(end);
  const double height = standing_height(area, spot, settings);
  if (end.y > height + on_the_ground || !can_stand(area, at_height(spot, height), settings)) {
    return std::nullopt;
  }
  return at_height(spot, height);
}

}  // namespace

TeleportArc throw_arc(const Pose& aim, const glm::dvec3& head, const WalkableArea& area,
                      const config::Settings& settings) {
  // What a seated wearer cannot see over need not be a wall.
  const double wall_height = std::max(head.y, settings[config::Setting::sv_eye_height]);
  const glm::dvec3 velocity = look_direction(aim) * throw_speed;
  TeleportArc arc{{aim.position}};
  if (is_stopped(area, head, at_height(on_floor(aim.position), wall_height), wall_height)) {
    arc.points.push_back(aim.position + velocity * seconds_between_points);
    return arc;
  }
  for (int i = 1; i < most_arc_points; ++i) {
    const double time = i * seconds_between_points;
    const glm::dvec3 next =
        aim.position + velocity * time - glm::dvec3(0, arc_gravity * time * time / 2, 0);
    if (is_stopped(area, arc.points.back(), next, wall_height)) {
      arc.points.push_back(last_free_point(area, arc.points.back(), next, wall_height));
      arc.landing = landing_at(arc.points.back(), area, settings);
      break;
    }
    arc.points.push_back(next);
  }
  return arc;
}

}  // namespace vitrine::camera
