// How a kiosk starts afresh.

#include "shell/process/terminal.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

void Visit::notice_use() {
  if (kiosk_) {
    if (kiosk_->attendance.resting()) {
      guide_.hold();
    }
    kiosk_->attendance.notice_use();
  }
}

void Visit::watch_attendance(const Input& input) {
  if (!kiosk_) {
    return;
  }
  Attendance& attendance = kiosk_->attendance;
  const bool was_resting = attendance.resting();
  const bool touring = guide_.state() == Guide::State::leading && guide_.step_seconds();
  const Attendance::News news =
      attendance.advance(input, narrator_.is_speaking() || touring, settings_);
  if (news == Attendance::News::gone) {
    start_afresh();
  } else if (news == Attendance::News::put_on) {
    open_scene();  // the headset has been carried about since
  } else if (was_resting && !attendance.resting()) {
    guide_.hold();
  } else if (input.intent.held.any() || !handling_.empty()) {
    notice_use();
  }
}

void Visit::reopen_kiosk() {
  if (kiosk_) {
    kiosk_->attendance = {};
    start_afresh();
  }
}

void Visit::start_afresh() {
  using config::Setting;
  guide_.stop();
  menu_.reset();
  bindings_ = kiosk_->bindings;
  config::Settings fresh = kiosk_->settings;
  // No control changes these: the staff set the first, and a GPU that ran out of memory the rest.
  for (const Setting kept : {Setting::kiosk_idle, Setting::r_quality, Setting::r_memory_budget}) {
    if (const auto value = settings_.given(kept, config::SettingLayer::console)) {
      static_cast<void>(fresh.set(kept, *value));
    }
  }
  settings_ = fresh;
  if (venue_.exhibition().language.tag != kiosk_->language) {
    adopt(reloader_.read(venue_, kiosk_->language));
  }
  enter(venue_.exhibition().scenes.front().id);
  if (kiosk_->tour.empty() || in_headset()) {
    return;
  }
  if (const std::optional<std::string> problem = tour_problem(venue_.exhibition(), kiosk_->tour)) {
    tell("warning: " + *problem);  // a reload has taken it
  } else {
    guide_.loop(kiosk_->tour);
  }
}

}  // namespace vitrine::shell
