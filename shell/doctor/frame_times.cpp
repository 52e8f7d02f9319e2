#include "shell/doctor/frame_times.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/kinds/registry.hpp"
#include "shell/audio/sound_player.hpp"
#include "shell/display/displays.hpp"
#include "shell/process/built_in.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/stopwatch.hpp"

namespace vitrine::shell {
namespace {

// The first frames upload and compile, and are told apart from the rest.
constexpr std::size_t settling_frames = 5;

void run_drawn_frame(Visit& visit, Displays& display, render::DrawList& list) {
  display.run_frame(visit, std::numeric_limits<double>::infinity());
  if (!display.paced()) {
    const render::View view = visit.flat_view();
    const glm::ivec2 size = visit.still_input().size;
    Painter::aim(list, {&view, 1}, size.y, visit.settings());
    visit.draw(list);
    display.painter().for_still(visit.settings()).draw_offscreen(list, view, size);
  }
}

std::vector<double> times_of_frames(Visit& visit, Displays& display) {
  constexpr std::size_t most_frames = 240;
  constexpr std::size_t frames_at_a_piece = 60;
  constexpr double longest_ms = 3000;
  std::vector<double> times;
  render::DrawList list;
  Stopwatch settled;
  while (times.size() < most_frames && !display.closed() &&
         (times.size() < 2 * settling_frames || settled.milliseconds() < longest_ms)) {
    if (times.size() == settling_frames) {
      settled = {};
    }
    // Nobody in a headset is moved unasked.
    if (times.size() % frames_at_a_piece == settling_frames && !visit.in_headset()) {
      visit.glide_to_neighbour(1);
    }
    const Stopwatch frame;
    run_drawn_frame(visit, display, list);
    times.push_back(frame.milliseconds());
  }
  return times;
}

}  // namespace

std::string time_short_visit(Options options, std::string_view mode) {
  using enum config::Setting;
  // A window draws every frame only while it shows their times.
  std::ignore = options.settings.set(r_stats, 1);
  std::ignore = options.settings.set(r_least_scale, 1);  // the times are for the size that is told
  std::ignore = options.settings.set(cl_volume, 0);
  options.scripts = {""};  // so that a headset is given time to find its wearer

  config::Diagnostics diagnostics;
  std::optional<exhibits::Exhibition> exhibition =
      exhibits::read_exhibition(built_in_exhibition(), diagnostics, {});
  if (!exhibition) {
    throw std::runtime_error("The built-in exhibition cannot be read; install Vitrine again.");
  }
  const exhibits::Typesetter typesetter;
  // With none of the user's preferences, so that two reports can be compared.
  const Equipment equipment{.jobs = std::make_shared<exhibits::ThreadedJobs>(),
                            .speaker = std::make_shared<audio::SoundPlayer>(),
                            .cache = open_cache(options.settings)};
  Visit visit(std::move(*exhibition), typesetter, options, make_mode(mode), equipment, {});
  visit.finish_loading();
  Displays display(options, visit, typesetter);

  std::vector<double> times = times_of_frames(visit, display);
  const render::vulkan::Renderer& renderer = display.painter().renderer();
  if (times.size() <= settling_frames || visit.mode().name() != mode ||
      renderer.latest().draws == 0) {
    return "no frames were shown";
  }
  const double slowest_first = *std::max_element(times.begin(), times.begin() + settling_frames);
  times.erase(times.begin(), times.begin() + settling_frames);
  std::ranges::sort(times);
  const Input& input = visit.still_input();
  const glm::ivec2 size = input.headset ? input.headset->eye_size : input.size;
  return fmt::format(
      "{} frames of {}x{} on {}, at r_quality {}; median {:.1f} ms, 95th percentile {:.1f} ms, "
      "worst {:.1f} ms, worst at the start {:.1f} ms; the last had {} draws and {} triangles",
      times.size(), size.x, size.y, renderer.gpu_name(), visit.settings().integer(r_quality),
      times[times.size() / 2], times[times.size() * 95 / 100], times.back(), slowest_first,
      renderer.latest().draws, renderer.latest().triangles);
}

}  // namespace vitrine::shell
