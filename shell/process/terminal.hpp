#pragma once

#include <string_view>

namespace vitrine::shell {

/// Call it before any file is opened. A standard stream that is closed becomes one that discards,
/// and a write that cannot be made fails without ending the program.
void guard_standard_streams();

/// Writes a line to standard output, at once.
void answer(std::string_view line);
/// Whether an answer could not be written, as when its reader has gone.
bool answers_lost();
/// Throws std::runtime_error if one was lost for any cause but that.
void require_answers_written();

/// Writes a line to standard error.
void tell(std::string_view line);

/// From now on an interrupt, a hang-up or a request to terminate sets interrupted(), so that the
/// program can leave cleanly. Another, a second or more later, ends it at once.
void catch_interrupts();
/// Lets the next one end the program at once.
void release_interrupts();
bool interrupted();

}  // namespace vitrine::shell
