#pragma once

#include <string_view>
#include <system_error>

namespace vitrine::config {

/// Call it before any file is opened. A standard stream that is closed becomes one that discards,
/// and a write that cannot be made fails without ending the program.
void guard_standard_streams();

enum class Stream { output, error };

/// Writes at once, and waits for a slow reader only until interrupted(). Gives
/// std::errc::broken_pipe then, and when the reader has gone.
std::error_code write_line(Stream stream, std::string_view line);

}  // namespace vitrine::config
