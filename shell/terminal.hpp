#pragma once

#include <string_view>

namespace vitrine::shell {

/// Writes a line to standard output, at once.
void answer(std::string_view line);

/// Writes a line to standard error.
void tell(std::string_view line);

/// From now on an interrupt or a request to terminate sets interrupted(), so that the program can
/// leave cleanly. A second one ends it at once.
void catch_interrupts();
bool interrupted();

}  // namespace vitrine::shell
