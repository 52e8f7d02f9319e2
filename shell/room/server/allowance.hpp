#pragma once

#include <algorithm>

#include "shell/room/limits.hpp"

namespace vitrine::room {

/// A token bucket, counted in sixtieths so that it is exact.
class Allowance {
 public:
  Allowance(int per_second, int most)
      : per_tick_(per_second), most_(most * ticks_per_second), left_(most_) {}

  void tick() { left_ = std::min(left_ + per_tick_, most_); }
  bool has_one() const { return left_ >= ticks_per_second; }
  /// It may go into debt.
  void spend(int count = 1) { left_ -= count * ticks_per_second; }

 private:
  int per_tick_;
  int most_;
  int left_;
};

}  // namespace vitrine::room
