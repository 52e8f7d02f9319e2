#pragma once

#include <string>
#include <vector>

namespace vitrine::config {

/// What this computer and its user are called, so that a report can leave that out.
std::vector<std::string> personal_names();

/// The distribution and its kernel, as in "Debian GNU/Linux 12, kernel 6.1.0". Empty on a system
/// that does not tell.
std::string system_version();

}  // namespace vitrine::config
