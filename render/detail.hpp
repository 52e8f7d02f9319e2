#pragma once

#include <memory>

#include "render/mesh.hpp"
#include "render/resolution.hpp"

namespace vitrine::render {

struct Level {
  const std::shared_ptr<const Mesh>* mesh = nullptr;
  float morph = 0;  // 0 to 1: how far it has come on the way to the next level
};

/// The coarsest level of `mesh` whose error is within `allowed`, in the mesh's units.
Level level_within(const std::shared_ptr<const Mesh>& mesh, float allowed);

/// How much detail to give up so that frames come in time. It gives way within a few late frames,
/// and comes back slowly, and more slowly each time that it came back too soon.
/// Geometry gives way before resolution does, and comes back after it.
class Pace {
 public:
  static constexpr float most_coarsening = 3;

  /// Call it for each frame that was drawn straight after another. `period` is the display's.
  void note_frame(double seconds, double period);
  /// The same for a frame that was drawn at `scale`, which may fall as far as `least_scale`.
  void note_scaled_frame(const FrameTimes& frame, float least_scale);

  /// What to multiply the allowed error by: 1 to `most_coarsening`.
  float coarsening() const { return coarsening_; }
  /// What to multiply the picture's width and height by.
  float scale() const { return resolution_.scale(); }

 private:
  float coarsening_ = 1;
  double lateness_ = 0;  // the share of recent frames that were late
  double punctual_seconds_ = 0;
  double patience_seconds_ = 1;
  Resolution resolution_;
};

}  // namespace vitrine::render
