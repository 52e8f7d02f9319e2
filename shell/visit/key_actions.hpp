#pragma once

#include <functional>

#include "shell/bar/bar.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/kiosk/kiosk_policy.hpp"
#include "shell/pointing/pointing.hpp"

namespace vitrine::shell {

/// What keys and gamepads do, in whatever mode: they step among controls, and start actions.
class KeyActions {
 public:
  /// All must outlive it.
  struct Parts {
    const Bindings& bindings;
    Visitor& visitor;
    Guide& guide;
    Menu& menu;
    Bar& bar;
    const LayerStack& layers;
    Pointing& pointing;
    KioskPolicy* kiosk = nullptr;
    std::function<void(const std::string& tag)> ask_for_language;
  };

  explicit KeyActions(Parts parts) : parts_(std::move(parts)) {}

  /// A presenter's clicker sends Page Up and Page Down, so a tour takes them out of the input.
  /// Outside one, a document or a film in focus does.
  void turn_pages(KeyboardInput& keyboard) const;
  /// Fills in the input's intent, and acts on what is not the mode's.
  void follow(Input& input);
  /// 1 or -1 if the next or the previous mode was asked for since the last call, or 0.
  int take_mode_step() { return std::exchange(mode_step_, 0); }

 private:
  Stepper& stepper() const { return parts_.pointing.stepper(); }
  std::vector<exhibits::ControlPlace> controls() const;
  void notice_use() const;
  void begin(Action action, const Intent& intent);
  void cancel() const;
  void work_tour();
  void step_language() const;
  void bring_mark_into_view() const;

  Parts parts_;
  bool stepping_in_menu_ = false;  // a key or a button opened it, so it always has a mark
  bool mouse_was_captured_ = false;
  int mode_step_ = 0;
};

}  // namespace vitrine::shell
