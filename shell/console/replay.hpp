#pragma once

#include <string_view>
#include <vector>

#include "shell/input.hpp"

namespace vitrine::shell {

/// The most ticks that one command lets pass: an hour.
inline constexpr int max_ticks = 216'000;

struct ReplayStep {
  KeySet held;
  int ticks = 0;
};

/// Reads steps such as "W+A 60; NONE 10". Throws CommandError.
std::vector<ReplayStep> parse_replay(std::string_view text);

}  // namespace vitrine::shell
