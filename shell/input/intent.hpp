#pragma once

#include <bitset>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::shell {

/// What a key or a gamepad's button can be bound to.
enum class Action {
  forward,
  back,
  left,
  right,
  up,
  down,
  turn_left,
  turn_right,
  look_up,
  look_down,
  run,
  jump,
  crouch,
  zoom,
  next_piece,
  previous_piece,
  next_control,
  previous_control,
  press,
  cancel,
  home,
  menu,
  mode,
  help,
  fullscreen,
  screenshot,
  tour,
  language,
  play,
  page_back,
  page_forward,
  reader,
  follow,
  invite,
  edit,
  none,  // of a key that is not bound
  count
};

template <typename Enum>
class EnumSet {
 public:
  void set(Enum member, bool present) { members_.set(static_cast<std::size_t>(member), present); }
  bool has(Enum member) const { return members_.test(static_cast<std::size_t>(member)); }
  bool any() const { return members_.any(); }

 private:
  std::bitset<static_cast<std::size_t>(Enum::count)> members_;
};

/// What keys and gamepads ask for in one frame, under the visitor's bindings.
struct Intent {
  EnumSet<Action> held;       // includes one that was tapped within the frame
  std::vector<Action> begun;  // in order
  glm::dvec2 look{0};         // the right stick without its drift: -1 to 1, +X right and +Y upward

  double axis(Action positive, Action negative) const {
    return (held.has(positive) ? 1.0 : 0.0) - (held.has(negative) ? 1.0 : 0.0);
  }
};

}  // namespace vitrine::shell
