#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace vitrine::shell {

/// Writes a file only if nothing has its name, else gives std::errc::file_exists. A failure leaves
/// no part of a file behind.
[[nodiscard]] std::error_code write_new_file(const std::filesystem::path& file,
                                             std::string_view bytes);

}  // namespace vitrine::shell
