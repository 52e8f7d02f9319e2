#include <benchmark/benchmark.h>

#include "camera/route.hpp"
#include "camera/walk.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/scene/drawing.hpp"
#include "exhibits/scene/picker.hpp"
#include "tests/exhibits/plan/plans.hpp"

// The argument is the number of 10 m rooms along a side, so 100 has 100 times the area of 10.
namespace vitrine::exhibits {
namespace {

std::shared_ptr<const FloorPlan> plan_of_size(const benchmark::State& state) {
  return std::make_shared<FloorPlan>(plan_of(grid_of_rooms(static_cast<int>(state.range(0)))));
}

// All that a frame does with a plan while the visitor circles a room: a step, streaming, a pick,
// and the draw list.
void frame_in_a_plan(benchmark::State& state) {
  const PlanLayout laid = lay_out_plan(plan_of_size(state), {}, {});
  const Typesetter typesetter;
  SceneTree tree;
  Workers workers;
  Picker picker(workers);
  BuiltPlan plan(tree, workers, typesetter, laid.building, nullptr);
  std::vector<render::Draw> draws;
  glm::dvec2 spot(55, 56);
  int tick = 0;
  const auto frame = [&] {
    const glm::dvec2 way = camera::ahead_of(glm::radians(static_cast<double>(tick++ % 360)));
    spot = camera::walk(laid.layout.area, spot, glm::dvec2(55, 56) + way * 2.0, 0.45);
    const glm::vec3 eye = camera::at_height(spot, 1.7);
    plan.update(eye);
    workers.finish();
    benchmark::DoNotOptimize(picker.pick(tree, {eye, camera::at_height(way, 0)}, eye));
    draws.clear();
    collect_draws(tree, {}, eye, draws);
  };
  while (tick < 720) {
    frame();
    while (workers.wait_and_finish()) {
    }
  }
  const auto nodes = static_cast<double>(tree.size());
  const auto drawn = static_cast<double>(draws.size());
  for ([[maybe_unused]] auto iteration : state) {
    frame();
  }
  state.counters = {{"nodes", nodes}, {"draws", drawn}};
  workers.abandon();
}
BENCHMARK(frame_in_a_plan)->Arg(10)->Arg(100)->Iterations(7200)->Unit(benchmark::kMicrosecond);

void open_a_plan(benchmark::State& state) {
  const auto plan = plan_of_size(state);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(lay_out_plan(plan, {}, {}));
  }
}
BENCHMARK(open_a_plan)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

void route_across_ten_rooms(benchmark::State& state) {
  const PlanLayout laid = lay_out_plan(plan_of_size(state), {}, {});
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(camera::glide_route(laid.layout.area, {2, 2}, {55, 55}, 0.45, 1.7));
  }
}
BENCHMARK(route_across_ten_rooms)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::exhibits
