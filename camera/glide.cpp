#include "camera/glide.hpp"

#include <algorithm>

namespace vitrine::camera {

// The allowance keeps a sum of sixtieths from falling just short.
bool GlideClock::done() const {
  return elapsed_ >= duration_ - 1e-9;
}

double GlideClock::progress() const {
  const double left = done() ? 0 : 1 - elapsed_ / duration_;
  return 1 - left * left;
}

GlidePath::GlidePath(const Pose& from, const Viewpoint& to, const WalkableArea& area,
                     const config::Settings& settings)
    : start_(from) {
  const double radius = settings[config::Setting::sv_radius];
  const double height = from.position.y;
  const WalkableArea bare_floor(area.floor(), {});
  const WalkableArea& ground = settings.on(config::Setting::sv_collide) ? area : bare_floor;
  const glm::dvec2 spot =
      ground.nearest_clear(to.spot, radius).value_or(area.floor().grown(-radius).nearest(to.spot));
  route_ = glide_route(ground, on_floor(from.position), spot, radius, height);

  distances_.push_back(0);
  for (std::size_t i = 1; i < route_.size(); ++i) {
    distances_.push_back(distances_.back() + glm::distance(route_[i - 1], route_[i]));
  }

  // The facing asked for holds even if the spot had to give way, but not if it was never reached.
  const glm::dvec2 gaze_from = route_.back() == spot ? to.spot : route_.back();
  end_ = looking_at(at_height(gaze_from, height), to.target);
  end_.position = at_height(route_.back(), height);
  end_.pitch = std::clamp(end_.pitch, -greatest_pitch, greatest_pitch);
  if (gaze_from == on_floor(to.target)) {
    end_.yaw = from.yaw;
  }
}

Pose GlidePath::at(double progress) const {
  if (progress >= 1) {
    return end_;
  }
  const double distance = std::max(progress, 0.0) * length();
  const std::size_t next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
  glm::dvec2 spot = route_.back();
  if (next < route_.size()) {
    const double share =
        (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
    spot = route_[next - 1] + (route_[next] - route_[next - 1]) * share;
  }
  return {at_height(spot, start_.position.y),
          wrap_angle(start_.yaw + wrap_angle(end_.yaw - start_.yaw) * progress),
          glm::mix(start_.pitch, end_.pitch, progress)};
}

}  // namespace vitrine::camera
