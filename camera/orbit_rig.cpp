#include "camera/orbit_rig.hpp"

#include <algorithm>
#include <cmath>

#include "camera/comfort/reduced_motion.hpp"

namespace vitrine::camera {
namespace {

constexpr double orbit_damping_seconds = 0.07;
constexpr double zoom_per_notch = 0.15;  // in the logarithm of the distance
constexpr double lowest_orbit_eye = 0.12;
constexpr double shortest_orbit = 0.01;

// All of a step that is small beside the room left, and never more than the room.
double softened(double step, double room) {
  return room > 0 ? room * std::tanh(step / room) : 0;
}

double damped(double value, double goal, double remaining) {
  const double gap = (value - goal) * remaining;
  return std::abs(gap) < 1e-7 ? goal : goal + gap;
}

}  // namespace

OrbitRig::Orbit OrbitRig::orbit_of(const Pose& pose, double distance) {
  Orbit orbit{.distance = std::max(distance, shortest_orbit),
              .yaw = pose.yaw,
              .pitch = std::clamp(pose.pitch, -greatest_pitch, greatest_pitch)};
  const glm::dvec3 eye =
      at_height(on_floor(pose.position), std::max(pose.position.y, lowest_orbit_eye));
  orbit.centre = eye + look_direction({eye, orbit.yaw, orbit.pitch}) * orbit.distance;
  return orbit;
}

void OrbitRig::keep_above_floor(Orbit& orbit) {
  const double sine = std::clamp((orbit.centre.y - lowest_orbit_eye) / orbit.distance, -1.0, 1.0);
  orbit.pitch = std::min(std::clamp(orbit.pitch, -greatest_pitch, greatest_pitch), std::asin(sine));
}

void OrbitRig::set_distance_limits(double least, double greatest) {
  least_distance_ = std::max(least, shortest_orbit);
  greatest_distance_ = std::max(greatest, least_distance_);
}

void OrbitRig::place(const glm::dvec3& eye, const glm::dvec3& centre) {
  restore(orbit_of(looking_at(eye, centre), glm::distance(eye, centre)));
}

void OrbitRig::place(const Pose& pose) {
  double distance = now_.distance;
  if (pose.pitch < 0) {
    distance = std::min(distance, pose.position.y / std::sin(-pose.pitch));
  }
  restore(orbit_of(pose, distance));
}

void OrbitRig::restore(const Orbit& orbit) {
  cancel_glide();
  rest_at({orbit.centre, std::max(orbit.distance, shortest_orbit), orbit.yaw, orbit.pitch});
}

void OrbitRig::rest_at(const Orbit& orbit) {
  now_ = goal_ = checked_ = orbit;
  backing_out_ = hemmed_in_ = false;
}

void OrbitRig::carry(const glm::dvec3& eye, const glm::dvec3& centre) {
  const Orbit before = checked_;
  place(eye, centre);
  checked_ = before;
  checked_.yaw = now_.yaw + wrap_angle(before.yaw - now_.yaw);
  backing_out_ = now_.distance > before.distance + 1e-9;
}

void OrbitRig::turn(double yaw, double pitch) {
  if (yaw != 0 || pitch != 0) {
    cancel_glide();
    backing_out_ = false;
    goal_.yaw += yaw;
    goal_.pitch += pitch;
    keep_above_floor(goal_);
  }
}

void OrbitRig::zoom(double notches) {
  if (notches == 0) {
    return;
  }
  cancel_glide();
  if (std::exchange(hemmed_in_, false)) {
    goal_.distance = now_.distance;
  }
  backing_out_ = notches < 0;
  const double step = std::abs(notches) * zoom_per_notch;
  // About a centre on the floor, the eye cannot come nearer than its own least height.
  const double least = std::max(least_distance_, lowest_orbit_eye - goal_.centre.y);
  goal_.distance *=
      std::exp(notches > 0 ? -softened(step, std::log(goal_.distance / least))
                           : softened(step, std::log(greatest_distance_ / goal_.distance)));
  keep_above_floor(goal_);
}

void OrbitRig::glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                        const config::Settings& settings) {
  const double eye_height = settings[config::Setting::sv_eye_height];
  const glm::dvec2 spot = area.nearest_clear(viewpoint.spot, settings[config::Setting::sv_radius])
                              .value_or(viewpoint.spot);
  const Viewpoint goal{spot, viewpoint.target + at_height(spot - viewpoint.spot, 0)};

  Pose start = pose();
  const double start_height = std::exchange(start.position.y, eye_height);
  // From inside the room it takes a visitor's route. From outside or above, it flies straight.
  const bool inside =
      area.floor().contains(on_floor(start.position)) && start_height < 2 * eye_height;
  const WalkableArea open_air;
  fly(GlidePath(start, goal, inside ? area : open_air, settings), goal.target, area, settings);
}

void OrbitRig::glide_to(const glm::dvec3& eye, const glm::dvec3& centre,
                        const config::Settings& settings, const WalkableArea& area) {
  Pose start = pose();
  start.position.y = eye.y;
  fly(GlidePath(start, {on_floor(eye), centre}, WalkableArea(), settings), centre, area, settings);
}

// The path is level, at the height where it ends, and the eye's own height blends into it.
Pose OrbitRig::pose_in(const Flight& flight, double progress) {
  const GlidePath& path = flight.glide.path;
  Pose eye = path.at(progress);
  if (flight.steepness > 1) {
    const bool down = flight.start_height > eye.position.y;
    const double lag = std::pow(down ? 1 - progress : progress, flight.steepness);
    eye.position = path.at(down ? 1 - lag : lag).position;
  }
  eye.position.y = glm::mix(flight.start_height, eye.position.y, progress);
  return eye;
}

bool OrbitRig::clears_walls(const Flight& flight, const WalkableArea& area) {
  constexpr int legs = 200;
  constexpr double clearance = 0.02;
  for (int leg = 0; leg < legs; ++leg) {
    const glm::dvec3 a = pose_in(flight, static_cast<double>(leg) / legs).position;
    const glm::dvec3 b = pose_in(flight, static_cast<double>(leg + 1) / legs).position;
    const Extent swept{on_floor(glm::min(a, b)), on_floor(glm::max(a, b))};
    if (std::ranges::any_of(area.footprints_in(swept.grown(clearance)), [&](const Footprint* wall) {
          return wall->blocks_glides && wall->top > std::min(a.y, b.y) &&
                 least_separation(*wall, on_floor(a), on_floor(b)) < clearance;
        })) {
      return false;
    }
  }
  return true;
}

void OrbitRig::fly(GlidePath path, const glm::dvec3& centre, const WalkableArea& area,
                   const config::Settings& settings) {
  constexpr double steepest = 8;
  const double end_distance = glm::distance(path.end().position, centre);
  Flight flight{glide_along(std::move(path), settings), pose().position.y, now_.distance,
                end_distance};
  // A visitor's route has gone round the walls already.
  while (flight.glide.path.kind() == GlideKind::hop && !clears_walls(flight, area)) {
    if (flight.steepness == steepest) {
      flight.glide.clock = GlideClock(glide_seconds(settings), GlideKind::fade);
      break;
    }
    flight.steepness *= 2;
  }
  flight_ = std::move(flight);
  rest_at(now_);
  if (flight_->glide.clock.done()) {
    advance(0);
  }
}

void OrbitRig::cancel_glide() {
  if (flight_) {
    end_glide(true);
  }
}

void OrbitRig::end_glide(bool cancelled) {
  flight_.reset();
  arrivals_.push_back({pose(), cancelled});
}

void OrbitRig::advance(double seconds) {
  if (!flight_) {
    const double remaining = std::exp(-seconds / orbit_damping_seconds);
    now_.yaw = damped(now_.yaw, goal_.yaw, remaining);
    now_.pitch = damped(now_.pitch, goal_.pitch, remaining);
    now_.distance = damped(now_.distance, goal_.distance, remaining);
    keep_above_floor(now_);
    return;
  }
  GlideClock& clock = flight_->glide.clock;
  clock.advance(seconds);
  const Pose eye = pose_in(*flight_, clock.progress());
  rest_at(
      orbit_of(eye, glm::mix(flight_->start_distance, flight_->end_distance, clock.progress())));
  if (clock.done()) {
    end_glide(false);
  }
}

Pose OrbitRig::pose() const {
  Pose eye{now_.centre, wrap_angle(now_.yaw), now_.pitch};
  eye.position -= look_direction(eye) * now_.distance;
  return eye;
}

}  // namespace vitrine::camera
