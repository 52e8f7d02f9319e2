#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace vitrine::exhibits {

/// The .vtt and .srt files of the same name as a film or a recording, by the language in their
/// names: "fr" for "mill.fr.vtt", and "" for "mill.vtt".
std::map<std::string, std::filesystem::path> subtitles_beside(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
