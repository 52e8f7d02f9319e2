#pragma once

#include "shell/network/server/switchboard.hpp"

namespace vitrine::shell::network {

/// A line straight to a switchboard, which runs on `executor`.
std::unique_ptr<Line> make_local_line(Switchboard& switchboard, const Executor& executor);

}  // namespace vitrine::shell::network
