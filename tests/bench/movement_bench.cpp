#include <benchmark/benchmark.h>

#include "camera/route.hpp"
#include "camera/walk.hpp"

namespace vitrine::camera {
namespace {

// Pillars a metre square, three metres apart, the first at the origin.
WalkableArea hall_of_pillars(std::int64_t side) {
  std::vector<Footprint> pillars;
  for (std::int64_t row = 0; row < side; ++row) {
    for (std::int64_t column = 0; column < side; ++column) {
      pillars.push_back({glm::dvec2(row, column) * 3.0, {0.5, 0.5}});
    }
  }
  return {{{-3, -3}, glm::dvec2(3.0 * static_cast<double>(side))}, std::move(pillars)};
}

void walk_along_a_pillar(benchmark::State& state) {
  const WalkableArea area = hall_of_pillars(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(walk(area, {0, -0.95}, {0.03, -0.92}, 0.45));
  }
}
BENCHMARK(walk_along_a_pillar)->Arg(10)->Arg(100)->Arg(316);

void route_across_a_hall(benchmark::State& state) {
  const WalkableArea area = hall_of_pillars(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(glide_route(area, {-2, -1}, area.floor().max - 1.0, 0.45, 1.7));
  }
}
BENCHMARK(route_across_a_hall)->Arg(4)->Arg(15)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::camera
