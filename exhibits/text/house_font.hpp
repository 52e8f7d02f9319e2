#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// A house typeface is named by an installed family, or by the path of a font file.
namespace vitrine::exhibits {

bool names_font_file(const std::string& font);

/// Why it cannot be used, so that our own takes its place; or nothing if it can.
std::optional<std::string> font_problem(const std::string& font);

/// A font file, and then those beside it that hold other faces of its family. None for a family.
std::vector<std::filesystem::path> font_files(const std::string& font);

}  // namespace vitrine::exhibits
