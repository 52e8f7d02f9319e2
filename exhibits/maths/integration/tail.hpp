#pragma once

#include <span>

#include "exhibits/maths/integration/tally.hpp"

namespace vitrine::exhibits::maths::integration {

/// An end at which an integrand is singular is approached in shells, each this many powers of e
/// nearer than the last. Those of a power of the distance then make a geometric series.
constexpr double shell_depth = 4;

/// The sum of all the shells that would follow these. Unless they are the last that can be had, its
/// error allows for an integrand that only seems singular from so far away, and it never diverges.
Tally tail_after(std::span<const Tally> shells, bool are_last);

}  // namespace vitrine::exhibits::maths::integration
