#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace vitrine::shell {

/// Holds a script's time back to the clock's, which is the time that a shared visit runs in.
class Metronome {
 public:
  /// Sleeps until that much has really passed. It makes up for late frames, but not for a stall.
  void let_pass(double seconds) {
    constexpr std::chrono::milliseconds most_owed(250);
    due_ = std::max(due_, Clock::now() - most_owed) +
           std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
    std::this_thread::sleep_until(due_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point due_ = Clock::now();
};

}  // namespace vitrine::shell
