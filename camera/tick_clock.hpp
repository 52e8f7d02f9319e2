#pragma once

namespace vitrine::camera {

/// Turns frames of any length into whole ticks. Ticks run ahead of the display by less than one, so
/// that a frame can be drawn between the last two and input is not held back.
class TickClock {
 public:
  /// How many ticks to run now. Time beyond half a second a frame is dropped.
  int advance(double seconds);
  /// Where the display stands between the last two ticks, from 0 to 1.
  double blend() const;

 private:
  double ticks_ahead_ = 0;
};

}  // namespace vitrine::camera
