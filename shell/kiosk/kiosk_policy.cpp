#include "shell/kiosk/kiosk_policy.hpp"

#include "shell/process/terminal.hpp"

namespace vitrine::shell {

KioskPolicy::KioskPolicy(Parts parts, Kiosk opening)
    : parts_(std::move(parts)), kiosk_(std::move(opening)) {
  parts_.menu.serve_kiosk();
  parts_.guide.serve_kiosk();
}

void KioskPolicy::notice_use() {
  if (kiosk_.attendance.resting()) {
    parts_.guide.hold();
  }
  kiosk_.attendance.notice_use();
}

void KioskPolicy::advance(const Input& input, bool being_said, bool being_held) {
  Attendance& attendance = kiosk_.attendance;
  Guide& guide = parts_.guide;
  const bool was_resting = attendance.resting();
  const bool touring = guide.state() == Guide::State::leading && guide.step_seconds();
  const Attendance::News news = attendance.advance(input, being_said || touring, parts_.settings);
  if (news == Attendance::News::gone) {
    start_afresh();
  } else if (news == Attendance::News::put_on) {
    parts_.visitor.open_scene();  // the headset has been carried about since
  } else if (was_resting && !attendance.resting()) {
    guide.hold();
  } else if (input.intent.held.any() || being_held) {
    notice_use();
  }
}

void KioskPolicy::reopen() {
  kiosk_.attendance = {};
  start_afresh();
}

void KioskPolicy::start_afresh() {
  using config::Setting;
  parts_.menu.reset();
  parts_.bindings = kiosk_.bindings;
  config::Settings fresh = kiosk_.settings;
  // No control changes these: the staff set the first, and a GPU that failed the rest.
  for (const Setting kept :
       {Setting::kiosk_idle, Setting::r_quality, Setting::r_memory_budget, Setting::r_gpu}) {
    if (const auto value = parts_.settings.given(kept, config::SettingLayer::console)) {
      static_cast<void>(fresh.set(kept, *value));
    }
  }
  parts_.settings = fresh;

  const exhibits::Venue& venue = parts_.visitor.venue();
  parts_.restore({.language = kiosk_.language, .scene = venue.exhibition().scenes.front().id});
  if (kiosk_.tour.empty() || parts_.visitor.in_headset()) {
    return;
  }
  if (const std::optional<std::string> problem = tour_problem(venue.exhibition(), kiosk_.tour)) {
    tell("warning: " + *problem);  // a reload has taken it
  } else {
    parts_.guide.loop(kiosk_.tour);
  }
}

}  // namespace vitrine::shell
