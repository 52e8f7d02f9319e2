#include <algorithm>
#include <cmath>

#include "camera/orbit_rig.hpp"

// The part of OrbitRig that keeps an eye in its room.
namespace vitrine::camera {
namespace {

using Orbit = OrbitRig::Orbit;

constexpr double eye_clearance = 0.2;  // more than the corners of the near plane reach
constexpr double below_ceiling = 0.6;  // higher up, the ceiling is taken off
constexpr double most_oblique = 0.26;  // the cosine of 75 degrees
constexpr double shortest_boom = 0.8;  // nearer than this, a piece no longer fits the view
constexpr double turn_in_one_step = glm::radians(1.0);

// Wells and parapets block glides too, but one looks over them.
bool is_wall(const Footprint& footprint) {
  return footprint.blocks_glides && footprint.top > 2;
}

// The unit vector from the centre to the eye.
glm::dvec3 boom_of(const Orbit& orbit) {
  return -look_direction({orbit.centre, orbit.yaw, orbit.pitch});
}

double eye_height_in(const Orbit& orbit) {
  return orbit.centre.y + boom_of(orbit).y * orbit.distance;
}

struct Clearance {
  double distance = 0;  // how much of the orbit's distance is free of walls
  double facing = 1;    // the cosine between the boom and the normal of a wall at the centre
};

Clearance clearance_of(const Orbit& orbit, const WalkableArea& area, double margin) {
  const glm::dvec3 boom = boom_of(orbit);
  const glm::dvec2 centre = on_floor(orbit.centre);
  const auto spot_at = [&](double distance) { return centre + on_floor(boom) * distance; };
  const glm::dvec2 eye = spot_at(orbit.distance);
  const Extent swept = Extent{glm::min(centre, eye), glm::max(centre, eye)}.grown(eye_clearance);
  Clearance clear{orbit.distance};
  Scratch scratch;
  for (const Footprint* wall : area.footprints_in(swept, scratch)) {
    if (!is_wall(*wall)) {
      continue;
    }
    if (const Separation near = separation(*wall, centre); near.distance <= eye_clearance) {
      clear.facing = std::min(clear.facing, glm::dot(on_floor(boom), near.normal));
    } else if (least_separation(*wall, centre, spot_at(clear.distance)) < margin) {
      double free = 0;
      for (int halving = 0; halving < 24; ++halving) {
        const double middle = (free + clear.distance) / 2;
        (least_separation(*wall, centre, spot_at(middle)) < margin ? clear.distance : free) =
            middle;
      }
      clear.distance = free;
    }
  }
  return clear;
}

// Whether the eye is under the ceiling, with no wall between it and the centre.
bool is_indoors(const Orbit& orbit, const WalkableArea& area, double ceiling) {
  if (std::max(eye_height_in(orbit), orbit.centre.y) > ceiling) {
    return false;
  }
  const Clearance clear = clearance_of(orbit, area, 0);
  return clear.distance == orbit.distance && clear.facing > 0;
}

// A centre may stay as near to a wall as it is, as that of a picture must.
bool goes_into_wall(glm::dvec2 from, glm::dvec2 to, const WalkableArea& area) {
  Scratch scratch;
  const Extent swept{glm::min(from, to), glm::max(from, to)};
  return std::ranges::any_of(area.footprints_in(swept, scratch), [&](const Footprint* wall) {
    return is_wall(*wall) && least_separation(*wall, from, to) <
                                 std::min(separation(*wall, from).distance, 0.0) - touching;
  });
}

// `wanted`, turned from `from` only as far as the room allows, and drawn in before its walls.
Orbit turned_within_room(const Orbit& from, const Orbit& wanted, const WalkableArea& area,
                         double highest_eye) {
  const double least_facing = std::min(most_oblique, clearance_of(from, area, 0).facing);
  const double least_distance = std::min({shortest_boom, from.distance, wanted.distance});
  Orbit reached = from;
  const auto reach = [&](double yaw, double pitch) {
    Orbit next{wanted.centre, wanted.distance, yaw, pitch};
    const Clearance clear = clearance_of(next, area, eye_clearance);
    next.distance = clear.distance;
    if (eye_height_in(next) > highest_eye) {
      next.distance = (highest_eye - next.centre.y) / boom_of(next).y;
    }
    const bool fits = clear.facing >= least_facing && next.distance >= least_distance - 1e-6;
    reached = fits ? next : reached;
    return fits;
  };
  // One angle after the other, so that the eye slides along what stops it.
  const auto sweep = [](double start, double end, const auto& go_to) {
    const double steps =
        std::clamp(std::ceil(std::abs(end - start) / turn_in_one_step), 1.0, 720.0);
    int step = 1;
    while (step < steps && go_to(glm::mix(start, end, step / steps))) {
      ++step;
    }
    if (step == steps) {
      go_to(end);
    }
  };
  sweep(from.yaw, wanted.yaw, [&](double yaw) { return reach(yaw, reached.pitch); });
  sweep(from.pitch, wanted.pitch, [&](double pitch) { return reach(reached.yaw, pitch); });
  return reached;
}

// At the same distance, but steep enough to stay on this side of the walls.
Orbit raised_before_walls(Orbit orbit, const WalkableArea& area) {
  const double share = clearance_of(orbit, area, eye_clearance).distance / orbit.distance;
  if (share < 1) {
    orbit.pitch = -std::min(std::acos(share * std::cos(orbit.pitch)), greatest_pitch);
  }
  return orbit;
}

}  // namespace

void OrbitRig::keep_indoors(const WalkableArea& area) {
  const Orbit before = std::exchange(checked_, now_);
  if (before == now_) {
    return;
  }
  hemmed_in_ = false;
  const auto wall = std::ranges::find_if(area.footprints(), is_wall);
  if (wall == area.footprints().end() || !is_indoors(before, area, wall->top)) {
    return;
  }
  Orbit wanted = now_;
  if (goes_into_wall(on_floor(before.centre), on_floor(wanted.centre), area)) {
    wanted.centre = before.centre;
  }
  if (backing_out_) {
    now_ = raised_before_walls(wanted, area);
    if (now_.pitch != wanted.pitch) {
      goal_.pitch = std::min(goal_.pitch, now_.pitch);
    }
  } else {
    const double highest_eye =
        std::max({wall->top - below_ceiling, eye_height_in(before), wanted.centre.y});
    now_ = turned_within_room(before, wanted, area, highest_eye);
    goal_.yaw = now_.yaw == wanted.yaw ? goal_.yaw : now_.yaw;
    goal_.pitch = now_.pitch == wanted.pitch ? goal_.pitch : now_.pitch;
    hemmed_in_ = now_.distance < wanted.distance;
  }
  goal_.centre = now_.centre;
  checked_ = now_;
}

}  // namespace vitrine::camera
