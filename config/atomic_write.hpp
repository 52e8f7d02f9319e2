#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace vitrine::config {

/// Replaces a file, making its folders, so that a reader finds all of the old bytes or all of the
/// new. After a failure the old file is untouched.
[[nodiscard]] std::error_code write_atomically(const std::filesystem::path& file,
                                               std::string_view bytes);

}  // namespace vitrine::config
