#pragma once

#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Tries each thing that a visit uses, and prints what it finds and how to mend what it does not.
/// False if something is missing without which nothing can be shown.
bool run_doctor();

/// The same as a text for a bug report, with the devices in detail and the frame times of a short
/// visit on each. It holds no name of a user or a computer, no path and no serial number.
bool run_doctor_report(const Options& options);

}  // namespace vitrine::shell
