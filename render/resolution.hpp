#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>

#include <glm/glm.hpp>

namespace vitrine::render {

/// `scale` times the width and the height, in whole pixels.
glm::ivec2 scaled_size(glm::ivec2 size, float scale);

/// The least scale, from `wanted` to 1, at which a picture of that size is still worth seeing.
float least_scale_for(glm::ivec2 size, float wanted);

struct FrameTimes {
  double seconds = 0;      // since the frame before
  double period = 0;       // the display's
  double gpu_seconds = 0;  // of a recent frame at the present scale, or 0 if that is not known

  bool late() const { return seconds > 1.3 * period; }
};

/// The scale at which to draw, in eighths, so that the GPU finishes in time. It falls only when
/// the GPU is what makes frames late, and goes back if that saved little. It rises only to a size
/// at which the GPU would still have time to spare, so a steady load has a steady size.
class Resolution {
 public:
  void note_frame(const FrameTimes& frame, float least_scale);

  float scale() const { return static_cast<float>(steps_) / whole; }

 private:
  static constexpr int whole = 8;
  static constexpr double long_ago = std::numeric_limits<double>::infinity();

  struct Load {
    int steps = whole;
    double gpu_seconds = 0;
  };

  void judge(const FrameTimes& usual, int least_steps, double seconds);
  void fall(const FrameTimes& usual, int least_steps);
  /// The most at which the GPU would take a safe share of `budget`, if all its work were pixels.
  int steps_within(double budget, double gpu_seconds) const;

  int steps_ = whole;
  std::array<FrameTimes, 7> frames_{};  // judged by their medians, so that a hitch does not count
  std::size_t count_ = 0;
  std::optional<Load> before_fall_;  // until the fall has been judged
  double futile_gpu_seconds_ = 0;    // the load at which a fall last saved little
  double seconds_since_futile_ = long_ago;
  double seconds_since_rise_ = long_ago;
  double spare_seconds_ = 0;  // for which a larger size would have come in time
  double patience_seconds_ = 1;
};

}  // namespace vitrine::render
