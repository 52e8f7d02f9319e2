#include "exhibits/maths/plot/geometry.hpp"

#include <cmath>

namespace vitrine::exhibits::maths {

std::vector<glm::dvec3> particles_at(const ParticleTracks& particles, double seconds) {
  constexpr double golden_share = 0.6180339887498949;  // so that they do not all start together
  std::vector<glm::dvec3> places;
  for (const Polyline& track : particles.tracks) {
    const auto steps = static_cast<double>(track.size() - 1);
    const double laps = seconds / particles.seconds_per_step / steps +
                        golden_share * static_cast<double>(places.size());
    const double along = std::fmin((laps - std::floor(laps)) * steps, steps - 1e-9);
    const auto index = static_cast<std::size_t>(along);
    places.push_back(glm::mix(track[index], track[index + 1], along - std::floor(along)));
  }
  return places;
}

}  // namespace vitrine::exhibits::maths
