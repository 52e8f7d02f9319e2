#pragma once

#include <optional>
#include <span>

#include "exhibits/scene/control_places.hpp"
#include "pointers/aimed_pointer.hpp"
#include "shell/input/intent.hpp"

namespace vitrine::shell {

/// Works controls with buttons alone. It marks one at a time, and presses or drags that with a
/// pointer like any other.
class Stepper {
 public:
  using Places = std::span<const exhibits::ControlPlace>;

  explicit Stepper(pointers::PointerId id) : pointer_(id) {}

  /// Marks the control so many on from the marked one, going round. With none marked, 1 is the
  /// first and -1 the last.
  void step(int by, Places places);
  void unmark();
  const std::optional<exhibits::ControlPlace>& marked() const { return marked_; }

  /// Follows the marked control, which loses the mark once it is not among `places`. While there is
  /// one, the arrows and the press are its own, and are taken out of `intent`.
  void advance(Intent& intent, double seconds, Places places, const camera::Pose& eye);

  pointers::AimedPointer& pointer() { return pointer_; }
  const pointers::AimedPointer& pointer() const { return pointer_; }
  /// The marked control, if this is the pointer's ray. Nothing that stands before it gets in the
  /// way.
  std::optional<pointers::Hit> hit_along(const pointers::Ray& ray) const;

 private:
  void take_arrow(glm::vec2 direction, float share, Places places);
  void drag(glm::vec2 held, float share, double seconds, const camera::Pose& eye);
  bool nudges(glm::vec2 direction) const;
  void let_go();

  pointers::AimedPointer pointer_;
  std::optional<exhibits::ControlPlace> marked_;
  glm::vec2 steps_due_{0};  // they wait for the frame after the press
  glm::vec2 latest_step_{0};
  glm::vec3 gripped_at_{0};
  int retries_left_ = 0;
  double held_seconds_ = 0;  // since the latest arrow went down
};

}  // namespace vitrine::shell
