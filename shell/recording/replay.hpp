#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "camera/mover.hpp"

// The language of `sim replay`, read and written.
namespace vitrine::shell {

/// The most ticks that one command lets pass: an hour.
inline constexpr int max_ticks = 216'000;

struct ReplayStep {
  camera::MoveInput input;
  std::optional<double> yaw;  // radians; the view turns to them before the first tick
  std::optional<double> pitch;
  int ticks = 0;

  bool operator==(const ReplayStep&) const = default;
};

/// Reads steps such as "W+A 60; FORWARD=0.5+YAW=90 10". The settings say whether A and D turn; a
/// visitor's own bindings play no part. Throws CommandError.
std::vector<ReplayStep> parse_replay(std::string_view text, const config::Settings& settings);

/// Text that reads back, with the same settings, as exactly this step.
std::string format_step(const ReplayStep& step, const config::Settings& settings);

}  // namespace vitrine::shell
