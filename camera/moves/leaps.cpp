#include "camera/moves/leaps.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "camera/moves/ground.hpp"
#include "camera/walk.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

constexpr double crown_above_eye = 0.25;
constexpr double kick_reach = 0.15;  // metres from the body to the wall
constexpr double kick_speed = 6;
constexpr double same_wall = 0.7;  // the cosine between two normals
constexpr double grab_reach = 0.02;
constexpr double climbing_speed = 4;
constexpr double mantling_speed = 2;  // level; in one tick it must cover `grab_reach`

struct Wall {
  glm::dvec2 normal;
  double top;
};

// The sides that the body is within `gap` of, and that rise above its feet.
std::vector<Wall> walls_beside(const MoveState& state, double gap, const WalkableArea& area,
                               const config::Settings& settings) {
  const glm::dvec2 spot = on_floor(state.feet);
  const double within = settings[Setting::sv_radius] + gap;
  std::vector<Wall> walls;
  for (const Footprint* footprint : area.footprints_in(Extent{spot, spot}.grown(within))) {
    const Separation apart = separation(*footprint, spot);
    if (footprint->top > state.feet.y && apart.distance > 0 && apart.distance <= within) {
      walls.push_back({apart.normal, footprint->top});
    }
  }
  return walls;
}

// One wall gives one kick, or it could be climbed for ever.
bool kick_off_wall(MoveState& state, const WalkableArea& area, const config::Settings& settings) {
  for (const Wall& wall : walls_beside(state, kick_reach, area, settings)) {
    if (glm::dot(wall.normal, state.kicked_wall) < same_wall) {
      state.stride += wall.normal * std::max(kick_speed - glm::dot(state.stride, wall.normal), 0.0);
      state.kicked_wall = wall.normal;
      return true;
    }
  }
  return false;
}

std::optional<Wall> ledge_ahead(const MoveState& state, glm::dvec2 wish, const WalkableArea& area,
                                const config::Settings& settings) {
  const double radius = settings[Setting::sv_radius];
  const double highest =
      std::min(state.feet.y + eye_height_of(state, settings), highest_feet(state, area, settings));
  const glm::dvec2 spot = on_floor(state.feet);
  for (const Wall& wall : walls_beside(state, grab_reach, area, settings)) {
    if (wall.top <= highest && -glm::dot(wish, wall.normal) > glm::length(wish) / 2) {
      // It is no ledge if something taller is flush with it.
      const glm::dvec2 over = spot - wall.normal * (mantling_speed * tick_seconds);
      if (ground_height(area, walk(area, spot, over, radius, wall.top), radius, wall.top) ==
          wall.top) {
        return wall;
      }
    }
  }
  return std::nullopt;
}

// The parabola is followed exactly, so heights and speeds do not depend on the length of a tick.
void fall(MoveState& state, const WalkableArea& area, const config::Settings& settings) {
  const double gravity = settings[Setting::sv_gravity];
  const double ground = ground_height(area, on_floor(state.feet), settings[Setting::sv_radius],
                                      state.feet.y + touching);
  const double rising = state.velocity.y;
  const double height = state.feet.y + (rising - gravity * tick_seconds / 2) * tick_seconds;
  if (height <= ground) {
    state.velocity.y =
        -std::sqrt(rising * rising + 2 * gravity * std::max(state.feet.y - ground, 0.0));
    land(state, ground);
    return;
  }
  const double highest = std::max(highest_feet(state, area, settings), state.feet.y);
  state.feet.y = std::min(height, highest);
  state.velocity.y = height > highest ? 0 : rising - gravity * tick_seconds;
}

}  // namespace

double highest_feet(const MoveState& state, const WalkableArea& area,
                    const config::Settings& settings) {
  return std::max(area.ceiling() - eye_height_of(state, settings) - crown_above_eye, 0.0);
}

void crouch(MoveState& state, bool held, const WalkableArea& area,
            const config::Settings& settings) {
  const bool room_to_stand = state.feet.y <= highest_feet(MoveState(), area, settings);
  state.crouched = settings.on(Setting::sv_crouch) && (held || (state.crouched && !room_to_stand));
}

// A key that goes down just before the landing is not spent, so it jumps on touching the ground.
void jump(MoveState& state, bool held, const WalkableArea& area, const config::Settings& settings) {
  state.jump_spent = state.jump_spent && held;
  if (!held || !settings.on(Setting::sv_jump_height)) {
    return;
  }
  const bool jumps = state.grounded ? !state.jump_spent || settings.on(Setting::sv_autohop)
                                    : !state.jump_spent && settings.on(Setting::sv_wall_jump) &&
                                          kick_off_wall(state, area, settings);
  if (jumps) {
    state.velocity.y =
        std::sqrt(2 * settings[Setting::sv_gravity] * settings[Setting::sv_jump_height]);
    state.grounded = false;
    state.jump_spent = true;
  }
}

void climb_or_fall(MoveState& state, glm::dvec2 wish, const WalkableArea& area,
                   const config::Settings& settings) {
  const bool may_grab = settings.on(Setting::sv_ledge_grab) && state.velocity.y <= climbing_speed;
  const std::optional<Wall> ledge =
      may_grab ? ledge_ahead(state, wish, area, settings) : std::nullopt;
  state.climbing = ledge.has_value();
  if (!ledge) {
    fall(state, area, settings);
    return;
  }
  state.feet.y = std::min(state.feet.y + climbing_speed * tick_seconds, ledge->top);
  state.velocity.y = 0;  // so that letting go drops, and does not fling
  state.stride = -ledge->normal * mantling_speed;
}

void land(MoveState& state, double height) {
  if (!state.grounded) {
    state.landing_speed = 0 - state.velocity.y;
  }
  state.feet.y = height;
  state.velocity.y = 0;
  state.grounded = true;
  state.climbing = false;
  state.kicked_wall = glm::dvec2(0);
}

}  // namespace vitrine::camera
