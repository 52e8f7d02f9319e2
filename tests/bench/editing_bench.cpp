#include <algorithm>
#include <cstdlib>

#include <benchmark/benchmark.h>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "render/vulkan/renderer.hpp"
#include "shell/visit/visit.hpp"
#include "tests/bench/own_work.hpp"

// This needs $VITRINE_HALL to name a folder of pictures. scripts/bench writes one.
namespace vitrine::shell {
namespace {

/// A curator who stands before a picture, with the mouse on it.
class Curator {
 public:
  Curator(exhibits::Exhibition exhibition, const Options& options)
      : visit(std::move(exhibition), typesetter, options, make_mode("orbit"),
              {std::make_shared<exhibits::ThreadedJobs>(), std::make_shared<NoSpeaker>()}, {}),
        input_{.seconds = camera::tick_seconds, .size = options.size} {
    const camera::Viewpoint view = visit.venue().glide_to(visit.venue().exhibit_ids()[3]).viewpoint;
    visit.place(camera::looking_at(camera::at_height(view.spot, 1.7), view.target));
    visit.finish_loading();
    visit.keep_frames_going();
    renderer_.set_allowed_error(1);
  }

  /// The milliseconds of one whole frame, with the mouse so many pixels right of the middle.
  double frame(float aside, bool pressed) {
    const Stopwatch watch;
    const glm::vec2 at = glm::vec2(input_.size) / 2.0F + glm::vec2(aside, 0);
    input_.mouse = {
        .position = at, .motion = at - input_.mouse.position.value_or(at), .left = pressed};
    const OwnWork work = own_work_of(
        [&] {
          visit.advance(input_);
          visit.draw(list_);
        },
        [&] { return renderer_.draw_offscreen(list_, visit.flat_view(), input_.size); });
    most_own_ms = std::max(most_own_ms, work.ms());
    return watch.milliseconds();
  }

  double median_frame(bool pressed) {
    std::array<double, 31> times{};
    for (std::size_t count = 0; count < times.size(); ++count) {
      times.at(count) = frame(4 * static_cast<float>(count), pressed);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
  }

  std::vector<std::uint64_t> roots() {
    std::vector<std::uint64_t> all;
    for (const exhibits::BuiltExhibit& built : visit.venue().built_scene().exhibits()) {
      all.push_back(built.site.root.packed());
    }
    std::ranges::sort(all);
    return all;
  }

  exhibits::Typesetter typesetter;
  Visit visit;
  double most_own_ms = 0;  // of any frame

 private:
  Input input_;
  render::vulkan::Renderer renderer_;
  render::DrawList list_;
};

void drag_and_drop(benchmark::State& state) {
  const char* folder = std::getenv("VITRINE_HALL");
  config::Diagnostics diagnostics;
  auto exhibition =
      folder != nullptr ? exhibits::read_exhibition(folder, diagnostics) : std::nullopt;
  if (!exhibition) {
    state.SkipWithError("VITRINE_HALL names no exhibition");
    return;
  }
  Curator curator(*std::move(exhibition), {.path = folder, .headless = true});
  Visit& visit = curator.visit;
  for ([[maybe_unused]] auto iteration : state) {
    curator.median_frame(false);
    state.counters["visit_ms"] = curator.median_frame(false);
    const std::size_t all_chunks = visit.venue().built_scene().plan()->layers().builds();
    visit.edits().start();
    curator.frame(0, false);
    const std::vector<std::uint64_t> before = curator.roots();
    state.counters["drag_ms"] = curator.median_frame(true);
    curator.most_own_ms = 0;
    const Stopwatch since_drop;
    do {
      curator.frame(120, false);
    } while (visit.is_changing());
    state.counters["shown_ms"] = since_drop.milliseconds();
    curator.frame(120, false);
    state.counters["drop_ms"] = curator.most_own_ms;
    visit.finish_loading();
    if (!visit.edits().is_modified()) {
      state.SkipWithError("the drag moved nothing");
      return;
    }
    std::vector<std::uint64_t> built;
    std::ranges::set_difference(curator.roots(), before, std::back_inserter(built));
    state.counters["exhibits_built"] = static_cast<double>(built.size());
    state.counters["chunks"] = static_cast<double>(all_chunks);
    state.counters["chunks_baked"] =
        static_cast<double>(visit.venue().built_scene().plan()->layers().builds());
  }
}
BENCHMARK(drag_and_drop)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::shell
