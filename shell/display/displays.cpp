#include "shell/display/displays.hpp"

#include <algorithm>
#include <chrono>

#include "config/platform/process.hpp"
#include "exhibits/text/markdown.hpp"
#include "shell/display/first_tracking.hpp"
#include "shell/display/headset_search.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

using render::vulkan::GraphicsError;
using Asker = HeadsetSearch::Asker;

Displays::Displays(const Options& options, Visit& visit, const exhibits::Typesetter& typesetter)
    : options_(options), typesetter_(typesetter) {
  if (visit.in_headset()) {
    launch_in_headset(visit);
  } else {
    open_window(visit);
    open_flat(visit);
  }
}

Displays::~Displays() = default;

void Displays::close_display() {
  first_tracking_.reset();
  current_.reset();
  // Or what the driver's threads freed stays resident, and mounts up.
  config::release_free_memory();
}

void Displays::open_window(Visit& visit) {
  if (!window_ && !options_.headless) {
    // A kiosk may have no window manager to stretch it over the screen.
    const glm::ivec2 size = options_.kiosk ? Window::whole_screen : options_.size;
    window_ = std::make_unique<Window>(exhibits::without_markdown(visit.venue().exhibition().title),
                                       size, options_.fullscreen || options_.kiosk);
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
  close_display();  // a window takes one renderer at a time
  current_ =
      window_ ? open_window_display(*window_, drop_down_, typesetter_) : open_offscreen_display();
  current_->run_frame(visit, 0);  // so that a script starts with the window's true size
}

void Displays::switch_mode(Visit& visit, std::string_view name) {
  if (name == "vr") {
    demand_headset(visit);
    return;
  }
  const bool leaves_headset = visit.in_headset();
  switch_to_flat(visit, name);
  // A script should go on with the runtime let go of, so that another program can have it.
  constexpr double patience_ms = 2'000;
  for (const Stopwatch waited; leaves_headset && waited.milliseconds() < patience_ms &&
                               !xr::await_loader(std::chrono::milliseconds(20));) {
    run_frame(visit, 0);
  }
}

void Displays::switch_to_flat(Visit& visit, std::string_view name) {
  search_.reset();
  if (visit.in_headset()) {
    try {
      open_window(visit);
    } catch (const std::runtime_error& error) {
      throw exhibits::CommandError(error.what());
    }
    visit.switch_mode(make_mode(name));
    open_flat(visit);
  } else if (name != visit.mode().name()) {
    visit.switch_mode(make_mode(name));
  }
}

double Displays::run_frame(Visit& visit, double most_seconds) {
  double seconds = 0;
  try {
    seconds = current_->run_frame(visit, most_seconds);
    visit.set_compresses_textures(painter().samples_blocks());
    if (first_tracking_ && first_tracking_->advance(visit, painter())) {
      first_tracking_.reset();
    }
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
  follow_editor(visit.editor());
  follow_requests(visit);
  follow_search(visit);
  return seconds;
}

void Displays::restore_graphics(Visit& visit, GraphicsError error) {
  const bool was_in_headset = visit.in_headset();
  while (true) {
    close_display();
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
    search_ = std::make_unique<HeadsetSearch>();
    try {
      if (search_->runtime.await(std::chrono::seconds(2))) {
        open_headset(std::exchange(search_, nullptr)->runtime.take());
        visit.switch_mode(make_headset_mode());  // the play area may not be where it was
        return;
      }
    } catch (const xr::HeadsetError& error) {
      tell(std::string("vitrine: ") + error.what());
    }
    open_window(visit);
    visit.switch_mode(make_mode(mode_before_headset_));
  }
  start_flat(visit);
}

void Displays::follow_editor(Editor& editor) {
  if (window_ && window_->closed()) {
    window_->stay_open();
    editor.ask_to_leave();
  }
  if (const std::optional<std::string> copied = editor.take_copied(); copied && window_) {
    Window::copy_to_clipboard(*copied);
  }
  has_left_ = editor.leaving_for().has_value();
}

void Displays::follow_requests(Visit& visit) {
  if (const int step = visit.take_mode_step(); step != 0) {
    step_mode(visit, search_ ? "vr" : visit.mode().name(), step);
  }
  const std::optional<std::string> name = visit.menu().take_mode_request();
  if (name && *name != "vr") {
    try {
      switch_to_flat(visit, *name);
    } catch (const exhibits::CommandError& error) {
      visit.menu().show_notice(error.what());
    }
  } else if (name && !visit.in_headset() && !search_) {
    search_ = std::make_unique<HeadsetSearch>(HeadsetSearch{Asker::menu});
  }
}

void Displays::step_mode(Visit& visit, std::string_view from, int step) {
  const auto count = std::ssize(mode_names);
  const auto present = std::ranges::find(mode_names, from) - mode_names.begin();
  const std::string_view next = mode_names[(present + count + step) % count];
  if (next == "vr") {
    search_ = std::make_unique<HeadsetSearch>(HeadsetSearch{Asker::key, step});
    return;
  }
  try {
    switch_to_flat(visit, next);
  } catch (const exhibits::CommandError& error) {
    drop_down_.print(error.what(), DropDown::Tone::error);
  }
}

void Displays::show_notice(std::string_view text) {
  current_->show_notice(text);
}

}  // namespace vitrine::shell
