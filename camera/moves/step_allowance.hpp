#pragma once

namespace vitrine::camera {

/// Metres by which a step may be too high. A height of 0.3 that has been a float is a little more.
inline constexpr double step_allowance = 1e-5;

}  // namespace vitrine::camera
