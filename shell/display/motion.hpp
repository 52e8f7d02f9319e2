#pragma once

#include <algorithm>

namespace vitrine::shell {

/// Tells a view in motion from one at rest. A single jump is not motion, and the short pauses of a
/// hand are not rest, so a picture does not flicker between soft and sharp.
class Motion {
 public:
  void note_frame(bool moved, double seconds) {
    constexpr double longest_pause = 0.25;
    paused_seconds_ = moved ? 0 : paused_seconds_ + seconds;
    moves_ = paused_seconds_ > longest_pause ? 0 : std::min(moves_ + (moved ? 1 : 0), enough_moves);
  }

  bool goes_on() const { return moves_ == enough_moves; }

 private:
  static constexpr int enough_moves = 3;

  int moves_ = 0;
  double paused_seconds_ = 0;
};

}  // namespace vitrine::shell
