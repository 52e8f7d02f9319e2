#include "camera/tick_clock.hpp"

#include <algorithm>
#include <cmath>

#include "camera/mover.hpp"

namespace vitrine::camera {

int TickClock::advance(double seconds) {
  constexpr double longest_frame = 0.5;
  constexpr double rounding = 1e-6;
  const double elapsed = seconds > 0 ? std::min(seconds, longest_frame) : 0;
  const double owed = elapsed / tick_seconds - ticks_ahead_;
  const double ticks = std::max(std::ceil(owed - rounding), 0.0);
  ticks_ahead_ = ticks - owed < rounding ? 0 : ticks - owed;
  return static_cast<int>(ticks);
}

double TickClock::blend() const {
  return 1 - ticks_ahead_;
}

}  // namespace vitrine::camera
