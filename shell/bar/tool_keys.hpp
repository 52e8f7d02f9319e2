#pragma once

#include <functional>
#include <string>

#include "exhibits/venue/venue.hpp"
#include "shell/bar/faces.hpp"

// The strip's keys for the tools of the piece in focus.
namespace vitrine::shell {

/// Differs whenever the keys would. It is 0 if there are none.
unsigned tool_keys_look(exhibits::Venue& venue);

/// Unless the strip has words of its own, a tool in hand has it to itself. `key` makes a key that
/// carries out an action.
void add_tool_keys(
    StripWords& words, exhibits::Venue& venue,
    const std::function<BarKey(std::string name, std::string label, std::function<void()>)>& key);

}  // namespace vitrine::shell
