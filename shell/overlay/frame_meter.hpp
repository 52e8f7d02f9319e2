#pragma once

#include <cstddef>
#include <vector>

#include "exhibits/text/typesetter.hpp"
#include "render/view.hpp"

namespace vitrine::shell {

struct FrameMeasure {
  double frame_ms = 0;
  double cpu_ms = 0;
  std::size_t draws = 0;
  std::size_t triangles = 0;
  float allowed_error = 0;  // in pixels
  float scale = 1;          // of the picture's width and height
  double gpu_ms = 0;        // or 0 if it is not known
};

/// What `r_stats` shows: the times of the last half second's frames. It hangs in the world, before
/// the eye, so that a headset shows it too.
class FrameMeter {
 public:
  explicit FrameMeter(const exhibits::Typesetter& typesetter) : typesetter_(typesetter) {}

  void note(const FrameMeasure& frame);
  /// So that an old reading is neither kept nor shown again.
  void forget() { parts_.clear(); }
  /// In the top left corner of a screen, or a little below a headset's line of sight.
  void draw(const render::View& view, bool in_headset, render::DrawList& list) const;

 private:
  const exhibits::Typesetter& typesetter_;
  FrameMeasure sum_;
  double worst_ms_ = 0;
  int frames_ = 0;
  std::vector<render::Part> parts_;  // in ems, about their middle
  glm::vec2 size_{0};
};

}  // namespace vitrine::shell
