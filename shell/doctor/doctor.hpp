#pragma once

namespace vitrine::shell {

/// Tries each thing that a visit uses, and prints what it finds and how to mend what it does not.
/// False if something is missing without which nothing can be shown.
bool run_doctor();

}  // namespace vitrine::shell
