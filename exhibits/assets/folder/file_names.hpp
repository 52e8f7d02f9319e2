#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace vitrine::exhibits {

enum class FileKind { none, model, picture, sound };

/// By the extension, in any letter case.
FileKind file_kind(const std::filesystem::path& file);

/// For a model or picture format that we know of but do not read (TIFF, HEIC, FBX...), a sentence
/// that says what to convert it to. Otherwise empty.
std::string unsupported_format_advice(const std::filesystem::path& file);

/// "03_old-mill.jpg" gives "Old mill".
std::string title_from_file_name(const std::filesystem::path& file);

/// The order of a file manager: "2" before "10", whatever the letter case.
bool natural_less(std::string_view left, std::string_view right);

/// A form in which names compare equal whatever their letter case, their slashes and the way their
/// accents are composed.
std::string folded_name(std::string_view name);

}  // namespace vitrine::exhibits
