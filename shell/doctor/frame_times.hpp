#pragma once

#include <string>
#include <string_view>

#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Glides through the built-in exhibition for a few seconds, in `mode` and with the size and
/// settings of `options`, and says in a line how long the frames took. Throws what a visit throws.
std::string time_short_visit(Options options, std::string_view mode);

}  // namespace vitrine::shell
