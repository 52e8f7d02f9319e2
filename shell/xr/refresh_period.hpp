#pragma once

#include <algorithm>

namespace vitrine::shell::xr {

/// The time that a frame should take. A runtime that has halved its rate because we are late tells
/// the longer period, and so does one whose display has been slowed. Less detail cures the first
/// within a moment, so the period is the shortest of the last five to ten seconds.
class RefreshPeriod {
 public:
  /// For each frame: the runtime's period, and the time since the frame before.
  void note(double period, double seconds) {
    constexpr double span_seconds = 5;
    seconds_in_span_ += seconds;
    if (seconds_in_span_ >= span_seconds) {
      seconds_in_span_ = 0;
      last_span_ = this_span_;
      this_span_ = longest;
    }
    if (period > 0) {
      this_span_ = std::min(this_span_, period);
    }
  }

  double seconds() const { return std::min(last_span_, this_span_); }

 private:
  static constexpr double longest = 1;

  double last_span_ = longest;
  double this_span_ = longest;
  double seconds_in_span_ = 0;
};

}  // namespace vitrine::shell::xr
