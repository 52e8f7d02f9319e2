// How the displays find a headset, enter it, and go on when it is lost.

#include <chrono>
#include <limits>

#include "config/platform/process.hpp"
#include "shell/display/displays.hpp"
#include "shell/display/first_tracking.hpp"
#include "shell/display/headset_search.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

using Asker = HeadsetSearch::Asker;
using namespace std::chrono_literals;

namespace {

bool is_scripted(const Options& options) {
  return !options.scripts.empty() || options.reads_standard_input;
}

bool is_worn(const Input& input) {
  return input.headset && input.headset->focused && input.headset->head;
}

}  // namespace

void Displays::launch_in_headset(Visit& visit) {
  search_ = std::make_unique<HeadsetSearch>(HeadsetSearch{Asker::launch});
  const auto answered = [this] { return search_->runtime.await(20ms); };
  // No window flashes up for a runtime that soon says no.
  constexpr double hidden_ms = 3'000;
  while (!answered() && !interrupted() && search_->waited.milliseconds() < hidden_ms) {
  }
  std::unique_ptr<xr::Runtime> runtime;
  if (answered()) {
    runtime = std::exchange(search_, nullptr)->runtime.take();
  }
  try {
    open_window(visit);
  } catch (const std::runtime_error&) {
    tell("vitrine: no window can be opened, so the headset has no mirror");
  }
  if (runtime) {
    open_headset(std::move(runtime));
    await_wearer(visit);
    return;
  }
  visit.switch_mode(make_mode(mode_before_headset_));
  open_flat(visit);
  if (!window_ || is_scripted(options_)) {
    await_search(visit);
    follow_search(visit);
  }
}

void Displays::demand_headset(Visit& visit) {
  if (visit.in_headset()) {
    return;
  }
  if (!search_) {
    search_ = std::make_unique<HeadsetSearch>();
  }
  // Whoever types in the window must be able to type on.
  if (!search_->runtime.await(100ms) && drop_down_.open()) {
    search_->asker = Asker::console;
    return;
  }
  search_->asker = Asker::script;
  await_search(visit);
  if (!search_) {
    throw exhibits::CommandError("The wait for the headset was given up in the window.");
  }
  if (search_->runtime.await(0ms)) {
    enter_headset(visit);
  }
}

// It ends with an answer, with no search, or with a program that is leaving.
void Displays::await_search(Visit& visit) {
  while (search_ && !search_->runtime.await(paced() ? 0ms : 20ms) && !closed() && !interrupted()) {
    if (paced()) {
      run_frame(visit, std::numeric_limits<double>::infinity());
    } else {
      remind_of_search();
    }
  }
}

void Displays::follow_search(Visit& visit) {
  // Nobody can switch a kiosk's mode, so it goes back by itself.
  constexpr double pause_ms = 10'000;
  if (!search_ && since_headset_sought_ && since_headset_sought_->milliseconds() > pause_ms) {
    search_ = std::make_unique<HeadsetSearch>();
  }
  if (!search_) {
    return;
  }
  const Asker asker = search_->asker;
  const int step = search_->step;
  const bool was_announced = search_->reminders > 0;
  if (asker == Asker::script || !search_->runtime.await(0ms)) {
    remind_of_search();
    return;
  }
  try {
    enter_headset(visit);
    visit.reopen_kiosk();
  } catch (const exhibits::CommandError& error) {
    if (asker == Asker::launch) {
      throw std::runtime_error(error.what());
    }
    if (visit.is_kiosk()) {
      since_headset_sought_.emplace();
      return;
    }
    drop_down_.print(error.what(), DropDown::Tone::error);
    if (asker == Asker::key) {
      step_mode(visit, "vr", step);  // most visitors have no headset
    } else if (asker == Asker::menu) {
      visit.menu().show_notice(error.what());
    }
    if (asker != Asker::key || was_announced) {
      show_notice(error.what());
    }
  }
}

// A notice fades, so it is shown again.
void Displays::remind_of_search() {
  constexpr double first_ms = 1'000;
  constexpr double interval_ms = 6'000;
  if (since_headset_sought_ ||
      search_->waited.milliseconds() < first_ms + search_->reminders * interval_ms) {
    return;
  }
  if (search_->reminders++ == 0) {
    tell("Waiting for the headset to connect.");
  }
  show_notice("Waiting for the headset to connect. The visit goes on here until it does.");
}

void Displays::open_headset(std::unique_ptr<xr::Runtime> runtime) {
  config::keep_little_free_memory();  // each entry starts threads, which take the arenas in turn
  close_display();
  current_ = open_headset_display(std::move(runtime), window_.get());
  first_tracking_ = std::make_unique<FirstTracking>(window_.get(), typesetter_);
}

// For a search that has its answer, which it ends.
void Displays::enter_headset(Visit& visit) {
  try {
    open_headset(std::exchange(search_, nullptr)->runtime.take());
  } catch (const std::runtime_error& error) {
    if (!current_) {
      open_flat(visit);
    }
    throw exhibits::CommandError(error.what());
  }
  since_headset_sought_.reset();
  drop_down_.set_open(false);
  mode_before_headset_ = visit.mode().name();
  visit.switch_mode(make_headset_mode());
  await_wearer(visit);
}

// A script should go on with a tracked head and working controllers, if they are to be had.
void Displays::await_wearer(Visit& visit) {
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (is_scripted(options_) && visit.in_headset() && !is_worn(visit.still_input()) &&
         !closed() && !interrupted() && std::chrono::steady_clock::now() < deadline) {
    run_frame(visit, 0);
  }
}

void Displays::recover_from_headset(Visit& visit, const std::string& cause) {
  using render::vulkan::GraphicsError;
  // The runtime shares the GPU, and may be the first to find that lost.
  if (vkDeviceWaitIdle(painter().renderer().handles().device) == VK_ERROR_DEVICE_LOST) {
    restore_graphics(visit, GraphicsError(cause, GraphicsError::Cause::lost_device));
    return;
  }
  tell("vitrine: " + cause);
  drop_down_.print(cause, DropDown::Tone::error);
  open_window(visit);
  switch_to_flat(visit, mode_before_headset_);
  note_lost_headset(visit);
}

void Displays::note_lost_headset(const Visit& visit) {
  if (visit.is_kiosk()) {
    since_headset_sought_.emplace();
    show_notice("The headset was lost, so the visit goes on here until it is back.");
  } else {
    show_notice("The headset was lost, so the visit goes on here. Switch modes to go back.");
  }
}

}  // namespace vitrine::shell
