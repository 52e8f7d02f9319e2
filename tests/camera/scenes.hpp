#pragma once

#include <random>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "camera/mover.hpp"
#include "camera/pose.hpp"
#include "camera/walkable_area.hpp"
#include "config/settings.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::camera {

inline constexpr double body = 0.45;

inline Footprint box(double x0, double x1, double z0, double z1, double top = 2) {
  return footprint_of({{x0, z0}, {x1, z1}}, top);
}

inline WalkableArea room(std::vector<Footprint> boxes, double half_width = 50) {
  return {Extent().grown(half_width), std::move(boxes)};
}

inline void check_at(glm::dvec2 point, double x, double z, double margin = 1e-9) {
  CHECK(point.x == Approx(x).epsilon(0).margin(margin));
  CHECK(point.y == Approx(z).epsilon(0).margin(margin));
}

inline config::Settings settings_with(config::Setting setting, double value) {
  config::Settings settings;
  REQUIRE_FALSE(settings.set(setting, value));
  return settings;
}

inline MoveState held(MoveState state, const MoveInput& input, int ticks,
                      const config::Settings& settings = config::Settings(),
                      const WalkableArea& area = room({})) {
  for (int tick = 0; tick < ticks; ++tick) {
    state = move(state, {state.yaw, state.pitch, input}, area, settings);
  }
  return state;
}

/// Crowded scenes of thin and thick boxes, half of them turned, on a floor 12 m square.
class RandomScenes {
 public:
  explicit RandomScenes(unsigned seed) : engine_(seed) {}

  double between(double low, double high) {
    return std::uniform_real_distribution(low, high)(engine_);
  }
  glm::dvec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
  std::vector<Footprint> boxes() {
    std::vector<Footprint> found(14);
    for (Footprint& one : found) {
      one = {point(5), {between(0.02, 1.2), between(0.02, 1.2)}, std::max(between(-3, 3), 0.0)};
    }
    return found;
  }

 private:
  std::mt19937 engine_;
};

void check_at_random(const std::string& name, const auto& property) {
  const bool holds = rc::check(name, [&](unsigned seed) {
    RandomScenes random(seed);
    property(random);
  });
  CHECK(holds);
}

}  // namespace vitrine::camera
