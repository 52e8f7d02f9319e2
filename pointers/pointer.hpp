#pragma once

#include <cstdint>
#include <optional>

#include "pointers/ray.hpp"

namespace vitrine::pointers {

/// Tells apart the pointers that are in use at once.
using PointerId = int;

/// A pressed state that counts its changes, so that a press and release between two frames is seen.
class Button {
 public:
  void set(bool down) { changes_ += down != pressed() ? 1 : 0; }
  bool pressed() const { return changes_ % 2 == 1; }
  std::uint64_t changes() const { return changes_; }

 private:
  std::uint64_t changes_ = 0;
};

/// A moment that a device may let its holder feel.
enum class Feedback { hover, press, click, detent };

/// Anything that points and presses. Exhibits cannot tell one kind from another.
class Pointer {
 public:
  explicit Pointer(PointerId id) : id_(id) {}
  virtual ~Pointer() = default;

  PointerId id() const { return id_; }
  bool pressed() const { return button().pressed(); }

  /// In the world; absent while the pointer is lost.
  virtual std::optional<Ray> ray() const = 0;
  virtual Button button() const = 0;
  /// Radians through which `aim` may stray during a press that is still a click.
  virtual float click_tolerance() const = 0;
  /// The unit direction that the visitor chose, which a moving camera need not change.
  virtual glm::vec3 aim() const { return ray().value_or(Ray{}).direction; }
  virtual void feedback(Feedback /*moment*/) {}

 private:
  PointerId id_;
};

}  // namespace vitrine::pointers
