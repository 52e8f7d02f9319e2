#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "config/diagnostics.hpp"

namespace vitrine::config {

inline constexpr std::size_t default_text_limit = std::size_t{8} << 20;  // bytes

/// Text as editors and spreadsheets save it (UTF-8 or UTF-16, with or without a byte order mark,
/// else Windows-1252, and any line ending) as UTF-8 with "\n".
std::string decode_text(std::string_view bytes);

/// Reads and decodes a file. One that is missing, unreadable, too large or not text is an error,
/// reported at `named_at` if that is given. One that is read as Windows-1252 gets a warning.
std::optional<std::string> read_text_file(const std::filesystem::path& file,
                                          Diagnostics& diagnostics,
                                          const SourcePlace& named_at = {},
                                          std::size_t byte_limit = default_text_limit);

}  // namespace vitrine::config
