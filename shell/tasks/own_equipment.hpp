#pragma once

#include "shell/process/options.hpp"
#include "shell/visit/equipment.hpp"

namespace vitrine::shell {

/// This machine's threads and sound, and this user's preferences and folders. What is wrong with
/// the preferences is told to the terminal.
Equipment own_equipment(const Options& options);

}  // namespace vitrine::shell
