#pragma once

#include <string_view>

#include "config/platform/interrupts.hpp"
#include "config/platform/standard_streams.hpp"

namespace vitrine::shell {

using config::catch_interrupts;
using config::guard_standard_streams;
using config::interrupted;
using config::release_interrupts;

/// Writes a line to standard output, at once.
void answer(std::string_view line);
/// Whether an answer could not be written, as when its reader has gone.
bool answers_lost();
/// Throws std::runtime_error if one was lost for any cause but that.
void require_answers_written();

/// Writes a line to standard error.
void tell(std::string_view line);

}  // namespace vitrine::shell
