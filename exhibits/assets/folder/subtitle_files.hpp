#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace vitrine::exhibits {

/// The .vtt or .srt file of the same name as a film or a recording: "mill.fr.vtt" in French, or
/// else "mill.vtt". No language is taken for English.
std::optional<std::filesystem::path> subtitles_beside(const std::filesystem::path& file,
                                                      std::string_view language);

}  // namespace vitrine::exhibits
