#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

// Writing files so that a reader finds all of the old bytes or all of the new, even if the disk
// fills or the program is killed.
namespace vitrine::config {

/// Whether a write waits for the disk, so as to outlast a power cut too.
enum class Flush { later, now };

/// Writes a file only if nothing has its name, else gives std::errc::file_exists. A failure leaves
/// no part of a file behind.
[[nodiscard]] std::error_code write_new_file(const std::filesystem::path& file,
                                             std::string_view bytes, Flush flush = Flush::later);

/// Why `write_new_file` would fail now, for work that is saved only at its end. It leaves nothing.
[[nodiscard]] std::error_code check_new_file(const std::filesystem::path& file);

/// Writes a file whether or not there is one. That keeps its permissions, a link to it stays a
/// link, and after a failure it is untouched.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& file,
                                           std::string_view bytes, Flush flush = Flush::later);

/// As `replace_file`, and makes the folders.
[[nodiscard]] std::error_code write_atomically(const std::filesystem::path& file,
                                               std::string_view bytes, Flush flush = Flush::later);

}  // namespace vitrine::config
