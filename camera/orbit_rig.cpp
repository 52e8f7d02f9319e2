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
  cancel_glide();
  now_ = goal_ = orbit_of(looking_at(eye, centre), glm::distance(eye, centre));
}

void OrbitRig::place(const Pose& pose) {
  cancel_glide();
  double distance = now_.distance;
  if (pose.pitch < 0) {
    distance = std::min(distance, pose.position.y / std::sin(-pose.pitch));
  }
  now_ = goal_ = orbit_of(pose, distance);
}

void OrbitRig::turn(double yaw, double pitch) {
  if (yaw != 0 || pitch != 0) {
    cancel_glide();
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
  // From inside the room it takes a visitor's route. From outside or above, or where there is no
  // such route, it flies straight.
  GlidePath path(start, goal, WalkableArea(), settings);
  if (area.floor().contains(on_floor(start.position)) && start_height < 2 * eye_height) {
    GlidePath routed(start, goal, area, settings);
    if (routed.end().position == path.end().position) {
      path = std::move(routed);
    }
  }
  fly(std::move(path), goal.target, settings);
}

void OrbitRig::glide_to(const glm::dvec3& eye, const glm::dvec3& centre,
                        const config::Settings& settings) {
  Pose start = pose();
  start.position.y = eye.y;
  fly(GlidePath(start, {on_floor(eye), centre}, WalkableArea(), settings), centre, settings);
}

// The path is level, at the height where it ends, and the eye's own height blends into it.
void OrbitRig::fly(GlidePath path, const glm::dvec3& centre, const config::Settings& settings) {
  const double end_distance = glm::distance(path.end().position, centre);
  flight_ = Flight{{std::move(path), GlideClock(glide_seconds(settings))},
                   pose().position.y,
                   now_.distance,
                   end_distance};
  goal_ = now_;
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
  Pose eye = flight_->glide.pose();
  eye.position.y = glm::mix(flight_->start_height, eye.position.y, clock.progress());
  now_ = goal_ =
      orbit_of(eye, glm::mix(flight_->start_distance, flight_->end_distance, clock.progress()));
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
