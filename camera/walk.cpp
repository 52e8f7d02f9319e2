// The signed distance to a footprint is convex, so it never falls below its tangent plane. A move
// that keeps to the allowed side of every tangent therefore cannot cut into anything, whatever its
// length. Each substep takes the allowed move that ends nearest its goal, and repeats from there
// with fresh tangents, which wraps it round corners. All contacts are solved together, so none is
// favoured and a gap too narrow for the body holds.
#include "camera/walk.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::camera {
namespace {

constexpr double most_substeps = 4096;
constexpr int most_refinements = 32;
constexpr double settled_metres = 1e-12;

// Allows the moves for which dot(normal, move) >= -slack. Standing still is always one of them.
struct Tangent {
  glm::dvec2 normal;
  double slack;
};

glm::dvec2 nearest_allowed_move(const std::pmr::vector<Tangent>& tangents, glm::dvec2 wanted) {
  const double rounding = 1e-14 * glm::length(wanted);
  glm::dvec2 best(0);
  const auto consider = [&](glm::dvec2 move) {
    // This form of |move - wanted| < |best - wanted| keeps its precision for tiny moves.
    if (glm::dot(move - best, move + best - wanted * 2.0) < 0 &&
        std::ranges::all_of(tangents, [&](const Tangent& tangent) {
          return glm::dot(tangent.normal, move) + tangent.slack >= -rounding;
        })) {
      best = move;
    }
  };
  consider(wanted);
  for (auto a = tangents.begin(); a != tangents.end() && best != wanted; ++a) {
    consider(wanted - a->normal * (glm::dot(a->normal, wanted) + a->slack));
    const glm::dvec2 along(-a->normal.y, a->normal.x);
    const glm::dvec2 foot = a->normal * -a->slack;
    for (auto b = tangents.begin(); b != a; ++b) {
      if (const double rate = glm::dot(b->normal, along); rate != 0) {
        consider(foot - along * ((glm::dot(b->normal, foot) + b->slack) / rate));
      }
    }
  }
  return best;
}

glm::dvec2 substep(const WalkableArea& area, glm::dvec2 from, glm::dvec2 step, double radius,
                   double reach) {
  const glm::dvec2 goal = from + step;
  const Extent limit = area.floor().grown(-radius);
  Scratch scratch;
  const auto nearby =
      area.footprints_in(Extent{goal, goal}.grown(radius + 2 * glm::length(step)), scratch);

  glm::dvec2 position = from;
  std::pmr::vector<Tangent> tangents(scratch.memory());
  for (int refinement = 0; refinement < most_refinements; ++refinement) {
    const glm::dvec2 wanted = goal - position;
    tangents.clear();
    const auto keep_to = [&](glm::dvec2 normal, double slack) {
      if (slack < glm::length(wanted)) {
        // A body that already overlaps has no slack, but is not pushed out.
        tangents.push_back({normal, std::max(slack, 0.0)});
      }
    };
    keep_to({1, 0}, position.x - limit.min.x);
    keep_to({-1, 0}, limit.max.x - position.x);
    keep_to({0, 1}, position.y - limit.min.y);
    keep_to({0, -1}, limit.max.y - position.y);
    for (const Footprint* footprint : nearby) {
      if (footprint->stops(reach)) {
        const Separation apart = separation(*footprint, position);
        keep_to(apart.normal, apart.distance - radius);
      }
    }
    const glm::dvec2 move = nearest_allowed_move(tangents, wanted);
    position += move;
    if (move == wanted || glm::length(move) < settled_metres) {
      break;
    }
  }
  return position;
}

bool nothing_in_the_way(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to, double radius,
                        double reach) {
  const Extent limit = area.floor().grown(-radius);
  const Extent swept = Extent{glm::min(from, to), glm::max(from, to)}.grown(radius);
  Scratch scratch;
  return Extent{glm::min(limit.min, from), glm::max(limit.max, from)}.contains(to) &&
         std::ranges::all_of(area.footprints_in(swept, scratch), [&](const Footprint* footprint) {
           // Half the tolerance, so that later rounding cannot turn touching into overlapping.
           return !footprint->stops(reach) ||
                  least_separation(*footprint, from, to) >=
                      std::min(radius - touching / 2, separation(*footprint, from).distance);
         });
}

// Speed in the margin goes as the root of the gap: an even braking that does reach the edge.
// Integrating it exactly makes the result the same however a walk is cut into steps.
double eased_advance(double gap, double advance, double margin) {
  if (gap <= 0) {
    return 0;
  }
  const double at_full_speed = std::max(gap - margin, 0.0);
  if (advance <= at_full_speed) {
    return advance;
  }
  const double root =
      std::sqrt(gap - at_full_speed) - (advance - at_full_speed) / (2 * std::sqrt(margin));
  return root > 0 ? std::max(gap - root * root, 0.0) : gap;
}

}  // namespace

glm::dvec2 walk(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to, double radius,
                double reach) {
  const double length = glm::distance(from, to);
  if (!std::isfinite(length)) {
    return from;
  }
  if (length == 0 || nothing_in_the_way(area, from, to, radius, reach)) {
    return to;
  }
  const double substeps = std::min(std::ceil(length / (radius / 2)), most_substeps);
  glm::dvec2 position = from;
  for (int i = 0; i < static_cast<int>(substeps); ++i) {
    position = substep(area, position, (to - from) / substeps, radius, reach);
  }
  return position;
}

glm::dvec2 ease_at_edge(const Extent& limit, glm::dvec2 from, glm::dvec2 step, double margin) {
  if (margin <= 0) {
    return step;
  }
  for (int axis = 0; axis < 2; ++axis) {
    // On a small floor the margins meet in the middle, so that inward motion is never slowed.
    const double width = std::min(margin, (limit.max[axis] - limit.min[axis]) / 2);
    const double gap = step[axis] > 0 ? limit.max[axis] - from[axis] : from[axis] - limit.min[axis];
    step[axis] = std::copysign(eased_advance(gap, std::abs(step[axis]), width), step[axis]);
  }
  return step;
}

}  // namespace vitrine::camera
