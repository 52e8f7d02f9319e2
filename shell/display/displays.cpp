#include "shell/display/displays.hpp"

#include <algorithm>
#include <chrono>

#include <malloc.h>

#include "shell/process/terminal.hpp"
#include "shell/xr/runtime.hpp"

namespace vitrine::shell {
namespace {

using render::vulkan::GraphicsError;

bool is_worn(const Input& input) {
  return input.headset && input.headset->focused && input.headset->head;
}

void discard(std::unique_ptr<Display>& display) {
  display.reset();
  malloc_trim(0);  // or what the driver's threads freed stays resident, and mounts up
}

}  // namespace

Displays::Displays(const Options& options, Visit& visit, const exhibits::Typesetter& typesetter)
    : options_(options), typesetter_(typesetter) {
  if (!visit.in_headset()) {
    open_window(visit);
    open_flat(visit);
    return;
  }
  auto runtime = std::make_unique<xr::Runtime>();
  try {
    open_window(visit);
  } catch (const std::runtime_error&) {
    tell("vitrine: no window can be opened, so the headset has no mirror");
  }
  current_ = open_headset_display(std::move(runtime), window_.get());
  await_wearer(visit);
}

void Displays::open_window(Visit& visit) {
  if (!window_ && !options_.headless) {
    // A kiosk may have no window manager to stretch it over the screen.
    const glm::ivec2 size = options_.kiosk ? Window::whole_screen : options_.size;
    window_ = std::make_unique<Window>(visit.venue().exhibition().title, size,
                                       options_.fullscreen || options_.kiosk);
    if (options_.kiosk) {
      window_->lock_down();
    }
  }
}

void Displays::open_flat(Visit& visit) {
  try {
    start_flat(visit);
  } catch (const GraphicsError& error) {
    if (!GraphicsRecovery::may_help(error)) {
      throw;
    }
    restore_graphics(visit, error);
  }
}

void Displays::start_flat(Visit& visit) {
  discard(current_);  // a window takes one renderer at a time
  current_ =
      window_ ? open_window_display(*window_, drop_down_, typesetter_) : open_offscreen_display();
  current_->run_frame(visit, 0);  // so that a script starts with the window's true size
}

void Displays::switch_mode(Visit& visit, std::string_view name) {
  if (name == visit.mode().name()) {
    return;
  }
  if (name == "vr") {
    enter_headset(visit);
  } else if (visit.in_headset()) {
    try {
      open_window(visit);
    } catch (const std::runtime_error& error) {
      throw exhibits::CommandError(error.what());
    }
    leave_headset(visit, name);
  } else {
    visit.switch_mode(make_mode(name));
  }
}

void Displays::enter_headset(Visit& visit) {
  try {
    auto runtime = std::make_unique<xr::Runtime>();
    discard(current_);
    current_ = open_headset_display(std::move(runtime), window_.get());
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
  const bool scripted = !options_.scripts.empty() || options_.reads_standard_input;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  while (scripted && visit.in_headset() && !is_worn(visit.still_input()) && !closed() &&
         !interrupted() && std::chrono::steady_clock::now() < deadline) {
    run_frame(visit, 0);
  }
}

void Displays::leave_headset(Visit& visit, std::string_view mode) {
  visit.switch_mode(make_mode(mode));
  open_flat(visit);
}

double Displays::run_frame(Visit& visit, double most_seconds) {
  double seconds = 0;
  try {
    seconds = current_->run_frame(visit, most_seconds);
  } catch (const xr::HeadsetError& error) {
    recover_from_headset(visit, error.what());
  } catch (const GraphicsError& error) {
    if (GraphicsRecovery::may_help(error)) {
      restore_graphics(visit, error);
    } else if (visit.in_headset()) {
      // A runtime that dies may take the images that it shared with it.
      recover_from_headset(visit, error.what());
    } else {
      throw;
    }
  }
  follow_requests(visit);
  seek_lost_headset(visit);
  return seconds;
}

void Displays::recover_from_headset(Visit& visit, const std::string& cause) {
  // The runtime shares the GPU, and may be the first to find that lost.
  if (vkDeviceWaitIdle(painter().renderer().handles().device) == VK_ERROR_DEVICE_LOST) {
    restore_graphics(visit, GraphicsError(cause, GraphicsError::Cause::lost_device));
    return;
  }
  tell("vitrine: " + cause);
  open_window(visit);
  leave_headset(visit, mode_before_headset_);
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

// Nobody can switch a kiosk's mode, so it goes back by itself.
void Displays::seek_lost_headset(Visit& visit) {
  constexpr double pause_ms = 10'000;  // a search may hold the picture still for two seconds
  if (!since_headset_sought_ || since_headset_sought_->milliseconds() < pause_ms) {
    return;
  }
  try {
    enter_headset(visit);
    visit.reopen_kiosk();
  } catch (const exhibits::CommandError&) {
    since_headset_sought_.emplace();
  }
}

void Displays::restore_graphics(Visit& visit, GraphicsError error) {
  const bool was_in_headset = visit.in_headset();
  while (true) {
    discard(current_);
    const std::string notice = recovery_.prepare(error, visit.settings());
    tell("vitrine: " + notice);
    try {
      start_again(visit);
      if (was_in_headset && !visit.in_headset()) {
        note_lost_headset(visit);
      } else {
        show_notice(notice);
      }
      return;
    } catch (const GraphicsError& another) {
      error = another;
    }
  }
}

void Displays::start_again(Visit& visit) {
  if (visit.in_headset()) {
    try {
      current_ = open_headset_display(std::make_unique<xr::Runtime>(), window_.get());
      visit.switch_mode(make_headset_mode());  // the play area may not be where it was
      return;
    } catch (const xr::HeadsetError& error) {
      tell(std::string("vitrine: ") + error.what());
    }
    open_window(visit);
    visit.switch_mode(make_mode(mode_before_headset_));
  }
  start_flat(visit);
}

void Displays::follow_requests(Visit& visit) {
  if (const int step = visit.take_mode_step(); step != 0) {
    step_mode(visit, step);
  }
  if (const std::optional<std::string> name = visit.menu().take_mode_request()) {
    try {
      switch_mode(visit, *name);
    } catch (const exhibits::CommandError& error) {
      visit.menu().show_notice(error.what());
    }
  }
}

// Passes over a mode whose device is missing, as the headset is for most visitors.
void Displays::step_mode(Visit& visit, int step) {
  const auto count = std::ssize(mode_names);
  const auto present = std::ranges::find(mode_names, visit.mode().name()) - mode_names.begin();
  for (int tried = 1; tried < count; ++tried) {
    try {
      switch_mode(visit, mode_names[(present + count + std::ptrdiff_t{tried} * step) % count]);
      return;
    } catch (const exhibits::CommandError& error) {
      drop_down_.print(error.what(), DropDown::Tone::error);
    }
  }
}

void Displays::show_notice(std::string_view text) {
  current_->show_notice(text);
}

}  // namespace vitrine::shell
