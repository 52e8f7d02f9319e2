#pragma once

#include "shell/console/standard_input.hpp"
#include "shell/display/displays.hpp"

namespace vitrine::shell {

/// The program's main loop. It runs the options' scripts, then commands from standard input and
/// the drop-down as they come, and frames in between, until the visit is over. False if a
/// script's command failed.
bool run_console(const Options& options, Visit& visit, Displays& display);
/// For one visit after another, which share the one reader of standard input.
bool run_console(const Options& options, Visit& visit, Displays& display,
                 std::optional<StandardInput>& input);

}  // namespace vitrine::shell
