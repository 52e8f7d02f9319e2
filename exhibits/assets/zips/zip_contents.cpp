#include "exhibits/assets/zips/zip_contents.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "config/names.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/zips/zip_reader.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

std::string lower_extension(const fs::path& file) {
  return config::lower_case(config::utf8(file.extension()));
}

/// Of a model in several formats, the one that keeps the most.
std::optional<fs::path> sole_model(std::span<const fs::path> files) {
  constexpr auto formats =
      std::to_array<std::string_view>({".glb", ".gltf", ".obj", ".ply", ".stl"});
  const auto rank = [&](const fs::path& file) {
    return std::ranges::find(formats, lower_extension(file));
  };
  std::vector<fs::path> models;
  std::ranges::copy_if(files, std::back_inserter(models),
                       [](const fs::path& file) { return file_kind(file) == FileKind::model; });
  std::ranges::sort(models, {}, rank);
  const auto are_distinct = [&](const fs::path& a, const fs::path& b) {
    return a.stem() != b.stem() || rank(a) == rank(b);
  };
  if (models.empty() || std::ranges::adjacent_find(models, are_distinct) != models.end()) {
    return std::nullopt;
  }
  return models.front();
}

// Whether a model names it is known only once the zip is unpacked.
bool may_come_with(const fs::path& model, const fs::path& other) {
  constexpr auto words = std::to_array<std::string_view>(
      {"tex", "map", "material", "diffuse", "albedo", "color", "normal", "rough", "metal",
       "occlusion", "preview", "thumb", "render", "screenshot", "images/", "readme", "licen"});
  const std::string name =
      folded_name(config::generic_utf8(other.lexically_relative(model.parent_path())));
  return name.starts_with(folded_name(config::utf8(model.stem()))) ||
         std::ranges::any_of(words,
                             [&](auto word) { return name.find(word) != std::string::npos; });
}

}  // namespace

bool has_zip_name(const fs::path& file) {
  return lower_extension(file) == ".zip" || lower_extension(file) == ".vitrine";
}

std::optional<fs::path> downloaded_model(std::span<const fs::path> files) {
  const std::optional<fs::path> model = sole_model(files);
  const auto is_more = [&](const fs::path& file) {
    return lower_extension(file) == ".toml" || medium_of(file) == Medium::table ||
           (file_kind(file) != FileKind::none && file_kind(file) != FileKind::model &&
            !may_come_with(*model, file));
  };
  return model && std::ranges::none_of(files, is_more) ? model : std::nullopt;
}

std::optional<fs::path> sole_piece(std::span<const fs::path> files) {
  std::vector<fs::path> pieces;
  std::ranges::copy_if(files, std::back_inserter(pieces),
                       [](const fs::path& file) { return file_kind(file) != FileKind::none; });
  return pieces.size() == 1 ? pieces.front() : sole_model(pieces);
}

bool is_model_yet_to_unpack(const fs::path& file) {
  if (std::error_code ignored; lower_extension(file) != ".zip" ||
                               is_directory(fs::path(file).replace_extension(), ignored)) {
    return false;
  }
  try {
    const ZipReader zip(file);
    std::vector<fs::path> files;
    for (const ZipEntry& entry : zip.entries()) {
      files.push_back(config::path_of(entry.name));
    }
    return downloaded_model(files).has_value();
  } catch (const AssetError&) {
    return false;
  }
}

}  // namespace vitrine::exhibits
