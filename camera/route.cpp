#include "camera/route.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <queue>
#include <tuple>

#include "camera/pose.hpp"
#include "camera/route_lattice.hpp"

namespace vitrine::camera {
namespace {

constexpr int waypoints_at_corner = 3;
constexpr double half_bend = std::numbers::pi / 4 / waypoints_at_corner;
constexpr double narrowest_glide_radius = 0.15;  // still more than the near plane

constexpr double widest_detour = 40;
constexpr std::size_t most_for_a_shortest_route = 100;  // footprints; its cost is their square

bool is_in_the_way(const Footprint& footprint, double eye_height) {
  return footprint.blocks_glides || footprint.top > eye_height;
}

// A vertex of a polygon drawn round a footprint's rounded outline. A route's ends have no normal.
struct Waypoint {
  glm::dvec2 spot;
  glm::dvec2 normal{0};
};

// The first two are the ends.
std::vector<Waypoint> waypoints_between(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to,
                                        double radius) {
  std::vector<Waypoint> waypoints{{from}, {to}};
  const Extent limit = area.floor().grown(touching - radius);
  for (const Footprint& footprint : area.footprints()) {
    for (int i = 0; i < 4 * waypoints_at_corner; ++i) {
      const double angle = (2 * i + 1) * half_bend;
      const glm::dvec2 corner =
          to_world(footprint, footprint.half_size * glm::sign(ahead_of(angle)));
      const glm::dvec2 normal = ahead_of(angle + footprint.yaw);
      const glm::dvec2 spot = corner + normal * (radius / std::cos(half_bend));
      if (limit.contains(spot)) {
        waypoints.push_back({spot, normal});
      }
    }
  }
  return waypoints;
}

// A line may come as near to a footprint as the route's `ends` on it already are.
bool is_open(const WalkableArea& area, glm::dvec2 a, glm::dvec2 b, double radius,
             std::initializer_list<glm::dvec2> ends,
             double eye_height = -std::numeric_limits<double>::infinity()) {
  const Extent swept = Extent{glm::min(a, b), glm::max(a, b)}.grown(radius);
  const glm::dvec2 across(a.y - b.y, b.x - a.x);
  const double length = glm::length(across);
  return std::ranges::all_of(area.footprints_in(swept), [&](const Footprint* footprint) {
    const double reach = footprint->half_size.x + footprint->half_size.y + radius;
    if (!is_in_the_way(*footprint, eye_height) ||
        std::abs(glm::dot(footprint->centre - a, across)) > reach * length) {
      return true;
    }
    double allowed = radius;
    for (const glm::dvec2 end : ends) {
      if (end == a || end == b) {
        allowed = std::min(allowed, separation(*footprint, end).distance);
      }
    }
    return least_separation(*footprint, a, b) >= allowed - touching;
  });
}

// A shortest route only ever grazes a polygon, which rules out most pairs cheaply.
bool grazes_both(const Waypoint& a, const Waypoint& b) {
  const glm::dvec2 line = b.spot - a.spot;
  const double steepest =
      std::max(std::abs(glm::dot(line, a.normal)), std::abs(glm::dot(line, b.normal)));
  const double sine = std::sin(half_bend) + 1e-6;
  return steepest * steepest <= sine * sine * glm::dot(line, line);
}

// Replaces each bend by a parabola, as wide as there is room for.
Route with_rounded_bends(const Route& route, const WalkableArea& area, double clearance,
                         double eye_height) {
  constexpr int pieces = 8;
  Route rounded{route.front()};
  for (std::size_t i = 1; i + 1 < route.size(); ++i) {
    const glm::dvec2 bend = route[i];
    const double before = glm::distance(bend, route[i - 1]);
    const double after = glm::distance(bend, route[i + 1]);
    if (before == 0 || after == 0) {
      rounded.push_back(bend);
      continue;
    }
    Route curve{bend};
    for (const double share : {0.5, 0.25, 0.1, 0.03}) {
      // Equal legs spread the turning evenly.
      const double leg = share * std::min(before, after);
      const glm::dvec2 in = glm::mix(bend, route[i - 1], leg / before);
      const glm::dvec2 out = glm::mix(bend, route[i + 1], leg / after);
      Route attempt{in};
      bool open = true;
      for (int piece = 1; piece <= pieces && open; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const glm::dvec2 next = glm::mix(glm::mix(in, bend, t), glm::mix(bend, out, t), t);
        open = is_open(area, attempt.back(), next, clearance, {}, eye_height);
        attempt.push_back(next);
      }
      if (open) {
        curve = std::move(attempt);
        break;
      }
    }
    rounded.insert(rounded.end(), curve.begin(), curve.end());
  }
  rounded.push_back(route.back());
  return rounded;
}

}  // namespace

// A* over the waypoints. A line is tested only when it is the most promising one left. The search
// runs backwards, because a goal that cannot be reached is usually in a small pocket.
std::optional<Route> find_route(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to,
                                double radius) {
  if (is_open(area, from, to, radius, {from, to})) {
    return Route{from, to};
  }
  constexpr std::size_t start = 0;
  constexpr std::size_t goal = 1;
  const std::vector<Waypoint> waypoints = waypoints_between(area, from, to, radius);
  std::vector<std::optional<std::size_t>> onward(waypoints.size());
  using Line = std::tuple<double, double, std::size_t, std::size_t>;  // estimate, length, ends
  std::priority_queue<Line, std::vector<Line>, std::greater<>> lines;
  lines.emplace(0, 0, goal, goal);
  while (!lines.empty() && !onward[start]) {
    const auto [estimate, length, at, next] = lines.top();
    lines.pop();
    const glm::dvec2 spot = waypoints[at].spot;
    if (onward[at] || !is_open(area, spot, waypoints[next].spot, radius, {from, to})) {
      continue;
    }
    onward[at] = next;
    for (std::size_t other = 0; other < waypoints.size(); ++other) {
      if (!onward[other] &&
          (at == goal || other == start || grazes_both(waypoints[at], waypoints[other]))) {
        const double further = length + glm::distance(spot, waypoints[other].spot);
        lines.emplace(further + glm::distance(waypoints[other].spot, from), further, other, at);
      }
    }
  }
  if (!onward[start]) {
    return std::nullopt;
  }
  Route route{from};
  for (std::size_t at = start; at != goal; at = *onward[at]) {
    route.push_back(waypoints[*onward[at]].spot);
  }
  return route;
}

bool can_walk(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to, double radius) {
  return area.is_clear(to, radius) && find_route(area, from, to, radius);
}

std::optional<Route> glide_route(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to,
                                 double radius, double eye_height) {
  const Extent limit = area.floor().grown(touching - radius);
  to = limit.nearest(to);
  if (is_open(area, from, to, radius, {from, to}, eye_height)) {
    return Route{from, to};
  }
  const Extent about = Extent{glm::min(from, to), glm::max(from, to)}.grown(widest_detour);
  std::vector<Footprint> blockers;
  for (const Footprint* footprint : area.footprints_in(about)) {
    if (is_in_the_way(*footprint, eye_height) && blockers.size() <= most_for_a_shortest_route) {
      blockers.push_back(*footprint);
    }
  }
  const bool few = blockers.size() <= most_for_a_shortest_route;
  const WalkableArea airspace({area.floor().nearest(about.min), area.floor().nearest(about.max)},
                              std::move(blockers));
  // The eye alone fits through a gap that the body does not.
  for (const double clearance : {radius, std::min(radius, narrowest_glide_radius)}) {
    const auto may_take = [&](glm::dvec2 a, glm::dvec2 b) {
      return (a == from || limit.contains(a)) &&
             is_open(area, a, b, clearance, {from, to}, eye_height);
    };
    if (const std::optional<Route> route = few ? find_route(airspace, from, to, clearance)
                                               : route_over_lattice(from, to, may_take)) {
      return with_rounded_bends(*route, area, clearance * 0.75, eye_height);
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::camera
