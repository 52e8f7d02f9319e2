#include "exhibits/maths/plot/figures/flow.hpp"

#include <algorithm>

#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int most_flow_steps = 1200;  // each way

template <class Velocity>
glm::dvec3 runge_kutta(const Velocity& velocity, const glm::dvec3& at, double step) {
  const glm::dvec3 a = velocity(at);
  const glm::dvec3 b = velocity(at + a * (step / 2));
  const glm::dvec3 c = velocity(at + b * (step / 2));
  return at + (a + 2.0 * (b + c) + velocity(at + c * step)) * (step / 6);
}

Polyline follow_flow(const std::vector<Function>& field, const glm::dvec3& seed, const Region& box,
                     double way) {
  const auto direction = [&](const glm::dvec3& at) {
    return way * glm::normalize(values_at(field, at));
  };
  const double longest = glm::length(box.size()) / 150;
  Polyline line{seed};
  double step = longest;
  for (int i = 0; i < most_flow_steps && step > 1e-3 * longest; ++i) {
    const glm::dvec3 at = line.back();
    const glm::dvec3 next = runge_kutta(direction, at, step);
    if (!(glm::dot(direction(at), direction(next)) > 0.99)) {  // a tight bend, or the end of it
      step /= 2;
      continue;
    }
    const double share = glm::dot(seed - at, next - at) / glm::dot(next - at, next - at);
    if (line.size() > 2 && share > 0 && share <= 1 &&
        glm::distance(glm::mix(at, next, share), seed) < 0.03 * step) {
      line.push_back(seed);
      break;
    }
    line.push_back(next);
    if (beyond_box(next, box) > 0) {
      break;
    }
    step = std::min(longest, 1.3 * step);
  }
  const std::vector<Polyline> inside = stretches_in_box(line, box);
  return inside.empty() ? Polyline{seed} : inside[0];
}

}  // namespace

Polyline flow_line(const std::vector<Function>& field, const glm::dvec3& seed, const Region& box) {
  Polyline onward = follow_flow(field, seed, box, 1);
  if (onward.size() > 1 && onward.back() == seed) {
    return onward;
  }
  Polyline line = follow_flow(field, seed, box, -1);
  std::ranges::reverse(line);
  line.insert(line.end(), onward.begin() + 1, onward.end());
  return line;
}

ParticleTracks particle_tracks(const std::vector<Function>& field, const Region& box, bool planar,
                               double usual_speed) {
  constexpr int count = 72;
  constexpr int steps = 32;
  // Multiples of these fill a cube evenly.
  const glm::dvec3 stride(0.8191725134, 0.6710436067, 0.5497004779);
  const double reach = glm::length(box.size()) / 70;
  const auto velocity = [&](const glm::dvec3& at) { return values_at(field, at); };
  ParticleTracks particles{.seconds_per_step = 0.12};
  for (int i = 1; i <= count; ++i) {
    Polyline track{box.min + box.size() * glm::fract(stride * static_cast<double>(i))};
    track[0].z = planar ? 0 : track[0].z;
    while (track.size() <= steps) {
      const glm::dvec3 next = runge_kutta(velocity, track.back(), reach / usual_speed);
      const bool goes_on =
          beyond_box(next, box) <= 0 && glm::distance(next, track.back()) < 6 * reach;
      if (!goes_on) {
        break;
      }
      track.push_back(next);
    }
    if (track.size() > 3) {
      particles.tracks.push_back(std::move(track));
    }
  }
  return particles;
}

}  // namespace vitrine::exhibits::maths
