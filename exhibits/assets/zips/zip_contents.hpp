#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

// What a zip is, told from the names of its files.
namespace vitrine::exhibits {

/// At the top of a zip that `vitrine pack` wrote.
inline constexpr std::string_view pack_manifest = "vitrine-pack.toml";
inline constexpr int pack_format = 1;

/// Whether it ends in .zip or .vitrine, in any letter case.
bool has_zip_name(const std::filesystem::path& file);

/// The model of a download, which may come in several formats and with textures and previews.
/// Nothing if there is no model, or anything else that belongs in an exhibition.
std::optional<std::filesystem::path> downloaded_model(std::span<const std::filesystem::path> files);

/// What a zip shows as an exhibit's `file`: its one model, or else its one other piece.
std::optional<std::filesystem::path> sole_piece(std::span<const std::filesystem::path> files);

/// Whether it is a .zip with a `downloaded_model`, and no folder of the same name lies beside it.
bool is_model_yet_to_unpack(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
