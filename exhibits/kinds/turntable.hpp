#pragma once

#include <optional>

#include <glm/gtc/quaternion.hpp>

#include "pointers/pointer_event.hpp"

namespace vitrine::exhibits {

/// Turns a piece as a pointer drags across it, and lets it return a moment after the release.
class Turntable {
 public:
  /// The rotation that a drag asks for. `radius` is the piece's, so that its surface about follows
  /// the pointer.
  std::optional<glm::quat> dragged(const pointers::PointerEvent& event, float radius);
  void turn_to(const glm::quat& rotation, double seconds_let_go = 0);
  /// Those two together.
  void on_pointer(const pointers::PointerEvent& event, float radius);
  /// Says whether the rotation has changed since the last call.
  bool advance(double seconds);

  bool at_rest() const { return !grip_ && !dragged_ && !is_turned(); }

  /// About the piece's middle, in the world's axes.
  glm::quat rotation() const { return rotation_; }
  bool is_turned() const { return rotation_ != glm::quat(1, 0, 0, 0); }
  /// 0 while it is held, and when it has returned.
  double seconds_let_go() const { return is_turned() && !grip_ ? seconds_let_go_ : 0; }

 private:
  struct Grip {
    pointers::PointerId pointer = 0;
    float reach = 1;
    glm::vec3 right{1, 0, 0};
    glm::vec3 held{0};  // the point at `reach` along the ray
    glm::quat rotation{1, 0, 0, 0};
  };
  std::optional<Grip> grip_;
  glm::quat rotation_{1, 0, 0, 0};
  double seconds_let_go_ = 0;
  bool dragged_ = false;
};

}  // namespace vitrine::exhibits
