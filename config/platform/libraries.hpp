#pragma once

namespace vitrine::config {

/// Keeps the shared library that holds `function` in memory until the process ends, so that
/// whoever closes it does not run its destructors. False if there is no such library.
bool keep_library_loaded(void (*function)());

}  // namespace vitrine::config
