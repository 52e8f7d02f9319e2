#pragma once

#include <string>
#include <vector>

#include "config/settings.hpp"
#include "shell/overlay/help_sheet.hpp"

// The controls in words, with keys named by the visitor's layout. They need an open window.
namespace vitrine::shell {

std::vector<Control> list_controls(bool on_foot, const config::Settings& settings);

/// The one line that a newcomer needs just now.
std::string controls_hint(bool on_foot, bool captured);

}  // namespace vitrine::shell
