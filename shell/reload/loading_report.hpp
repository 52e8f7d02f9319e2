#pragma once

#include <chrono>

#include "exhibits/venue/venue.hpp"

namespace vitrine::shell {

/// Tells the terminal how the loading of one scene is going, and what goes wrong.
class LoadingReport {
 public:
  void update(exhibits::Venue& venue);

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point began_ = Clock::now();
  Clock::time_point told_at_ = began_;
  exhibits::Progress told_;
};

}  // namespace vitrine::shell
