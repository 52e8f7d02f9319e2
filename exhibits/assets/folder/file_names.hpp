#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

enum class FileKind { none, model, picture, sound, video, document };

/// By the extension, in any letter case.
FileKind file_kind(const std::filesystem::path& file);

/// Whether it is a picture but no JPEG, PNG or WebP. People keep those beside a copy that is one.
bool is_master_picture(const std::filesystem::path& file);

/// What a file holds, if its format is one that we know of but do not read.
FileKind unsupported_kind(const std::filesystem::path& file);

/// For a model or picture format that we know of but do not read (PSD, FBX...), a sentence
/// that says what to convert it to. Otherwise empty.
std::string unsupported_format_advice(const std::filesystem::path& file);

/// "03_old-mill.jpg" gives "Old mill".
std::string title_from_file_name(const std::filesystem::path& file);

/// The same for the last part of a folder's path, which has no extension: "St. Ives" stays whole.
std::string title_from_folder_name(const std::filesystem::path& folder);

/// Into the order of a file manager: "2" before "10", whatever the letter case.
void sort_naturally(std::vector<std::string>& names);

/// A form in which names compare equal whatever their letter case, their slashes and the way their
/// accents are composed.
std::string folded_name(std::string_view name);

/// With each accent and its letter as one character, as keyboards type them; or as two, as macOS
/// stores them.
std::string with_accents_composed(std::string_view name);
std::string with_accents_decomposed(std::string_view name);

}  // namespace vitrine::exhibits
