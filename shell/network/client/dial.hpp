#pragma once

#include <memory>
#include <string_view>

#include "shell/network/line.hpp"

namespace vitrine::shell::network {

/// It runs while a line has it, and any number may share one.
class LineThread;
std::shared_ptr<LineThread> start_line_thread();

/// A line to the WebSocket of a host's link, not yet opened. Throws std::invalid_argument if that
/// is not a link.
std::unique_ptr<Line> dial(std::string_view url,
                           std::shared_ptr<LineThread> thread = start_line_thread());

}  // namespace vitrine::shell::network
