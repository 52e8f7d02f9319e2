#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "pointers/cursor_pointer.hpp"

namespace vitrine::pointers {

/// Fingers on a flat view. One finger points and presses for as long as it touches. A second takes
/// the press away, and the two pinch; nothing is pressed again until all have been lifted.
class TouchPointer final : public Pointer {
 public:
  using Finger = std::int64_t;

  explicit TouchPointer(PointerId id) : Pointer(id), cursor_(id) {}

  /// As a cursor's.
  void set_view(const camera::Pose& eye, double vertical_fov, glm::vec2 size,
                const camera::LensShift& shift = {});
  /// A finger has landed or moved, or has been lifted. These take effect in `advance`.
  void touch(Finger finger, glm::vec2 position) { waiting_.push_back({finger, position}); }
  void lift(Finger finger) { waiting_.push_back({finger, std::nullopt}); }
  /// Forgets every finger, as when the window loses the focus.
  void lose();

  /// Call it once before each update of the router. However long the frame, each press happens
  /// where its finger landed, because what follows waits for the next frame.
  void advance();
  /// How far a lone finger moved in the latest `advance`, in the unit of the positions.
  glm::vec2 motion() const { return motion_; }
  /// The factor by which two fingers moved apart in it, and the point between them, if two touch.
  float pinch() const { return pinch_; }
  std::optional<glm::vec2> pinch_centre() const;

  std::optional<Ray> ray() const override { return cursor_.ray(); }
  Button button() const override { return cursor_.button(); }
  float click_tolerance() const override;
  glm::vec3 aim() const override { return cursor_.aim(); }

 private:
  struct Change {
    Finger finger = 0;
    std::optional<glm::vec2> position;
  };
  void apply(const Change& change);
  float spread() const;

  CursorPointer cursor_;
  std::deque<Change> waiting_;
  std::map<Finger, glm::vec2> fingers_;
  glm::vec2 motion_{0};
  float pinch_ = 1;
};

}  // namespace vitrine::pointers
