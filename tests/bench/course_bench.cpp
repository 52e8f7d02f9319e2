#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {
namespace {

/// The median time from a slider's move to the new drawing, before any integral is refined.
double redraw_ms(Venue& venue, const std::string& id, const std::string& slider, double value) {
  using Clock = std::chrono::steady_clock;
  constexpr int moves = 7;
  const bool whole_numbers = slider == "n";
  std::vector<double> times;
  for (int move = 1; move <= moves; ++move) {
    const Clock::time_point start = Clock::now();
    venue.apply(param_change(id, slider, whole_numbers ? value + move : value - 0.02 * move));
    venue.update({});
    venue.wait_for_next();
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    venue.wait_until_loaded();
  }
  std::ranges::sort(times);
  return times[moves / 2];
}

/// Every slider of every figure, from the project's root. A counter gives each figure's slowest.
void course_redraws(benchmark::State& state) {
  config::Diagnostics diagnostics;
  const Typesetter typesetter;
  Venue venue(read_exhibition("examples/calculus", diagnostics).value(), typesetter);
  double worst = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const SceneSpec& scene : venue.exhibition().scenes) {
      venue.enter(scene.id);
      for (const std::string& id : venue.exhibit_ids()) {
        venue.set_focus(id);
        venue.wait_until_loaded();
        const nlohmann::json sliders = venue.inspect(id)["params"];
        for (const auto& [slider, value] : sliders.items()) {
          double& slowest = state.counters[id].value;
          slowest = std::max(slowest, redraw_ms(venue, id, slider, value.get<double>()));
          worst = std::max(worst, slowest);
        }
      }
    }
  }
  state.counters["worst_ms"] = worst;
}

BENCHMARK(course_redraws)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::exhibits
