#pragma once

#include <functional>

#include "shell/kiosk/kiosk.hpp"
#include "shell/menu/menu.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// Runs a visit unattended: it starts afresh when a visitor has gone, and loops a tour meanwhile.
class KioskPolicy {
 public:
  /// All must outlive it.
  struct Parts {
    config::Settings& settings;
    Bindings& bindings;
    Visitor& visitor;
    Guide& guide;
    Menu& menu;
    std::function<void(const VisitState&)> restore;
  };

  /// `opening` is what each visitor finds.
  KioskPolicy(Parts parts, Kiosk opening);

  /// Once a frame. Time does not count while something is `being_said`, and a control that is
  /// `being_held` shows that somebody is there.
  void advance(const Input& input, bool being_said, bool being_held);
  /// Tells it that somebody is there, as any input does.
  void notice_use();
  /// Puts it as it was at the start, whoever is there.
  void reopen();

  const Attendance& attendance() const { return kiosk_.attendance; }

 private:
  void start_afresh();

  Parts parts_;
  Kiosk kiosk_;
};

}  // namespace vitrine::shell
