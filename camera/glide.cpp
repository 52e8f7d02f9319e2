#include "camera/glide.hpp"

#include <algorithm>
#include <cmath>

#include "camera/comfort/reduced_motion.hpp"
#include "camera/trigonometry.hpp"

namespace vitrine::camera {
namespace {

// A route that bends may be this long, and a straight one twice as long, and still be a hop.
constexpr double longest_winding_hop = 9;
constexpr double longest_journey = 150;  // beyond it, the rooms would pass in a blur

bool is_journey(const Route& route, double length, const WalkableArea& area, double eye_height) {
  if (length <= longest_winding_hop * (route.size() > 2 ? 1 : 2)) {
    return false;
  }
  Extent bounds{route.front(), route.front()};
  for (const glm::dvec2 spot : route) {
    bounds = {glm::min(bounds.min, spot), glm::max(bounds.max, spot)};
  }
  return std::ranges::any_of(area.footprints_in(bounds.grown(2)), [&](const Footprint* footprint) {
    return footprint->blocks_glides && footprint->top > eye_height;
  });
}

}  // namespace

// The allowance keeps a sum of sixtieths from falling just short.
bool GlideClock::done() const {
  return elapsed_ >= duration_ - 1e-9;
}

double GlideClock::progress() const {
  const double left = done() ? 0 : 1 - elapsed_ / duration_;
  if (kind_ == GlideKind::hop) {
    return 1 - left * left;
  }
  return kind_ == GlideKind::fade ? glm::step(left, 0.5) : glm::smoothstep(0.0, 1.0, 1 - left);
}

double GlideClock::fade() const {
  if (kind_ != GlideKind::fade || done()) {
    return 0;
  }
  return 1 - glm::smoothstep(0.12, 0.5, std::abs(elapsed_ / duration_ - 0.5));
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
  const std::optional<Route> route =
      glide_route(ground, on_floor(from.position), spot, radius, height);
  route_ = route.value_or(Route{on_floor(from.position), spot});

  distances_.push_back(0);
  for (std::size_t i = 1; i < route_.size(); ++i) {
    distances_.push_back(distances_.back() + glm::distance(route_[i - 1], route_[i]));
  }

  // The facing asked for holds even if the spot had to give way.
  end_ = looking_at(at_height(to.spot, height), to.target);
  end_.position = at_height(route_.back(), height);
  end_.pitch = std::clamp(end_.pitch, -greatest_pitch, greatest_pitch);
  if (to.spot == on_floor(to.target)) {
    end_.yaw = from.yaw;
  }
  if (!route) {
    kind_ = GlideKind::fade;
  } else if (is_journey(route_, length(), ground, height)) {
    kind_ = length() > longest_journey ? GlideKind::fade : GlideKind::journey;
    plan_headings();
  }
}

GlideClock GlidePath::clock(const config::Settings& settings) const {
  constexpr double most_stretched = 6;
  const double stretch = kind_ == GlideKind::journey
                             ? std::min(1 + length() / longest_winding_hop, most_stretched)
                             : 1;
  return GlideClock(glide_seconds(settings) * stretch, kind_);
}

glm::dvec2 GlidePath::spot_at(double distance) const {
  distance = std::max(distance, 0.0);
  const std::size_t next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
  if (next == route_.size()) {
    return route_.back();
  }
  const double share =
      (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
  return route_[next - 1] + (route_[next] - route_[next - 1]) * share;
}

// The gaze leads the body into each bend. It leaves the first facing, and comes round to the last,
// by the short way.
void GlidePath::plan_headings() {
  constexpr int samples = 96;
  const double lead = std::max(length() * 0.12, 3.0);
  double heading = start_.yaw;
  for (int sample = 0; sample <= samples; ++sample) {
    const double distance = length() * sample / samples;
    const glm::dvec2 way = spot_at(distance + lead) - spot_at(distance - lead * 0.7);
    heading += wrap_angle(arc_tangent(way.x, way.y) - heading);
    headings_.push_back(heading);
  }
}

double GlidePath::yaw_at(double progress) const {
  if (headings_.empty()) {
    return start_.yaw + wrap_angle(end_.yaw - start_.yaw) * progress;
  }
  const double place = progress * static_cast<double>(headings_.size() - 1);
  const auto before = static_cast<std::size_t>(place);
  const double heading =
      glm::mix(headings_[before], headings_[before + 1], place - static_cast<double>(before));
  const double last = headings_.back() + wrap_angle(end_.yaw - headings_.back());
  // Roots undo the clock's easing, which would crowd both turns into the fast part of the journey.
  const double leaving = glm::smoothstep(0.0, 0.55, std::sqrt(progress));
  const double arriving = 1 - glm::smoothstep(0.0, 0.65, std::sqrt(1 - progress));
  return glm::mix(glm::mix(start_.yaw, heading, leaving), last, arriving);
}

Pose GlidePath::at(double progress) const {
  if (progress >= 1) {
    return end_;
  }
  progress = std::max(progress, 0.0);
  return {at_height(spot_at(progress * length()), start_.position.y), wrap_angle(yaw_at(progress)),
          glm::mix(start_.pitch, end_.pitch, progress)};
}

}  // namespace vitrine::camera
