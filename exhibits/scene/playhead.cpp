#include "exhibits/scene/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {

void Playhead::seek(double seconds) {
  if (seconds != seconds_) {
    seconds_ = seconds;
    heard_.reset();
    repeating_ = false;
    jumped_ = true;
  }
}

void Playhead::advance(double seconds) {
  if (seconds <= 0 || !running()) {
    return;
  }
  double next = seconds_ + seconds;
  if (heard_) {
    // A sound card's clock moves in steps, so a small error is taken up slowly.
    constexpr double largest_step = 0.04;
    const double error =
        track_.loops ? std::remainder(*heard_ - next, track_.duration) : *heard_ - next;
    next = std::max(seconds_, next + (std::abs(error) > largest_step ? error : error / 10));
  }
  repeating_ = repeating_ || (track_.loops && next >= track_.duration);
  seconds_ = track_.loops ? std::fmod(next, track_.duration) : std::min(next, track_.duration);
}

}  // namespace vitrine::exhibits
