#pragma once

#include <optional>

#include "pointers/hit.hpp"
#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// Every `press` is followed by exactly one `release` or `cancel`, and every `hover_enter` by one
/// `hover_leave`.
enum class PointerAction {
  hover_enter,  // only for a real target
  hover_leave,
  press,  // also on a blocker or on nothing
  drag,   // whenever the ray moves, on a handle or once it has strayed too far for a click
  release,
  click,   // follows the release of a press that hit something, a blocker too, and was no drag
  cancel,  // the pointer was lost or taken over
};

struct PointerEvent {
  PointerAction action = PointerAction::press;
  PointerId pointer = 0;
  /// From a press to its end, this is what the press hit, wherever the ray has gone since.
  std::optional<Hit> hit;
  /// The pointer's present ray, or its last if it is lost.
  Ray ray;
  /// Good only while the event is being handled; null once the pointer is lost.
  Pointer* source = nullptr;

  TargetId target() const { return hit ? hit->target : no_target; }
  /// Lets whoever holds the pointer feel what the event did.
  void feedback(Feedback moment) const {
    if (source != nullptr) {
      source->feedback(moment);
    }
  }
};

}  // namespace vitrine::pointers
