#include <cstdlib>
#include <fstream>
#include <map>

#include <benchmark/benchmark.h>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/kinds/registry.hpp"
#include "shell/desktop/window.hpp"
#include "shell/display/painter.hpp"
#include "shell/process/provisions.hpp"
#include "shell/visit/visit.hpp"
#include "tests/bench/own_work.hpp"

// This needs a display, and $VITRINE_WALK to name an exhibition that it may change.
// scripts/bench gives it both.
namespace vitrine::shell {
namespace {

/// A visitor in first person, whose frames go to a window as the program's do.
class WindowWalk {
 public:
  WindowWalk(exhibits::Exhibition exhibition, const Options& options)
      : visit_(std::move(exhibition), typesetter_, options, make_mode("fps"),
               {.jobs = std::make_shared<exhibits::ThreadedJobs>(),
                .speaker = std::make_shared<NoSpeaker>(),
                .cache = open_cache(options.settings)},
               {}),
        window_("Vitrine", options.size, false),
        painter_(window_.with_surface({})) {
    visit_.keep_frames_going();
    frame("first");
  }

  void visit_each_piece() {
    for (const std::string& id : visit_.venue().exhibit_ids()) {
      frame("walk", [&] { visit_.glide(visit_.venue().glide_to(id)); });
      while (visit_.visitor().gliding()) {
        frame("walk");
      }
      linger("walk");
    }
  }

  /// As a click on its tab does.
  void go_to(const std::string& scene) {
    frame("scene", [&] { visit_.visitor().follow(exhibits::SceneRequest{scene}); });
    while (visit_.venue().scene().id != scene) {
      frame("scene");
    }
    linger("scene");
  }

  void save_another_piece() {
    const std::size_t before = visit_.venue().scene().exhibits.size();
    std::ofstream(visit_.venue().scene().place.file, std::ios::app)
        << "\n[[exhibit]]\ntitle = 'Just added'\ntext = 'The walls have been hung again.'\n";
    while (visit_.venue().scene().exhibits.size() == before) {
      frame("reload");
    }
    linger("reload");
  }

  const std::map<std::string, OwnWork>& worst() const { return worst_; }
  int frames() const { return frames_; }

 private:
  void linger(const std::string& part) {
    for (int count = 0; count < 6 || !visit_.loaded(); ++count) {
      frame(part);
    }
  }

  void frame(const std::string& part, const std::function<void()>& deed = [] {}) {
    Input input = window_.poll();
    input.seconds = 0.1;  // so that the walk is short, and each frame meets more that is new
    const OwnWork work = own_work_of(
        [&] {
          deed();
          visit_.advance(input);
          Painter::aim(list_, std::array{visit_.flat_view()}, input.size.y, visit_.settings());
          visit_.draw(list_);
        },
        [&] {
          render::vulkan::Renderer& renderer = painter_.for_motion(visit_.settings());
          renderer.draw_window(list_, visit_.flat_view(), input.size);
          return renderer.latest();
        });
    worst_[part] = std::ranges::max(worst_[part], work, {}, &OwnWork::ms);
    ++frames_;
  }

  exhibits::Typesetter typesetter_;
  Visit visit_;
  Window window_;
  Painter painter_;
  render::DrawList list_;
  std::map<std::string, OwnWork> worst_;
  int frames_ = 0;
};

void worst_frame(benchmark::State& state) {
  const char* file = std::getenv("VITRINE_WALK");
  config::Diagnostics diagnostics;
  auto exhibition = file != nullptr ? exhibits::read_exhibition(file, diagnostics) : std::nullopt;
  if (!exhibition) {
    state.SkipWithError("VITRINE_WALK names no exhibition");
    return;
  }
  std::vector<std::string> scenes;
  std::ranges::transform(exhibition->scenes, std::back_inserter(scenes), &exhibits::SceneSpec::id);
  std::ranges::rotate(scenes, scenes.begin() + 1);
  Options options{.path = file};
  // It only spares the rasteriser.
  static_cast<void>(options.settings.set(config::Setting::r_quality, 0));
  WindowWalk walk(*std::move(exhibition), options);
  for ([[maybe_unused]] auto iteration : state) {
    walk.visit_each_piece();
    for (const std::string& scene : scenes) {
      walk.go_to(scene);
    }
    walk.save_another_piece();
  }
  state.counters["frames"] = walk.frames();
  for (const auto& [part, work] : walk.worst()) {
    state.counters[part + "_ms"] = work.ms();
    state.counters[part + "_renderer_ms"] = work.renderer_ms;
    state.counters[part + "_driver_ms"] = work.driver_ms;
  }
}
BENCHMARK(worst_frame)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::shell
