#pragma once

namespace vitrine::config {

/// From now on an interrupt, a hang-up or a request to terminate sets interrupted(), so that the
/// program can leave cleanly. Another, a second or more later, ends it at once.
void catch_interrupts();
/// Lets the next one end the program at once.
void release_interrupts();
bool interrupted();

}  // namespace vitrine::config
