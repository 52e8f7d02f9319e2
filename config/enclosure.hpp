#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

// A zip may come from anyone, so what is unpacked from it can name nothing outside it. Its folder
// is known by its path alone, on any thread, and it holds no links.
namespace vitrine::config {

/// Ends the name of a folder whose one sub-folder is an enclosure.
inline constexpr std::string_view enclosure_mark = ".vitrine-unzipped";
/// At the top of an enclosure, it stands in for the root of the file system.
inline constexpr std::string_view absolute_paths_folder = "vitrine-elsewhere";

/// The enclosure that the path is or lies in. Empty for any other path.
std::filesystem::path enclosure_of(const std::filesystem::path& path);

/// `base / named`, for a name that a file in the folder `base` gives. Nothing if that would leave
/// an enclosure.
std::optional<std::filesystem::path> resolve_name(const std::filesystem::path& base,
                                                  const std::filesystem::path& named);

}  // namespace vitrine::config
