#pragma once

#include <nlohmann/json_fwd.hpp>

namespace vitrine::shell {

/// An animation or a film runs by itself on every screen, and would stutter if it were set again
/// and again. This gives `state` each such time of `other` that is within `slack` seconds of its
/// own.
void keep_running_clocks(nlohmann::json& state, const nlohmann::json& other, double slack);

}  // namespace vitrine::shell
