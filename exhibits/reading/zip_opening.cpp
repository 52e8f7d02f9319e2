#include "exhibits/reading/zip_opening.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/path_nesting.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "exhibits/assets/zips/zip_reader.hpp"
#include "exhibits/cache/unpacked_zip.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

fs::path path_in_manifest(const fs::path& manifest, config::Diagnostics& diagnostics) {
  const auto table = config::Table::read_file(manifest, diagnostics);
  if (!table) {
    return {};
  }
  if (const auto format = (*table)["format"].integer({1}); format > pack_format) {
    (*table)["format"].error(
        fmt::format("this pack is in format {}, and this version reads format {}; update Vitrine",
                    *format, pack_format));
    return {};
  }
  if (!(*table)["open"]) {
    table->error("it does not say what to open; pack the exhibition again");
  }
  return (*table)["open"].path().value_or(fs::path());
}

/// The one file that passes the test and is nearer the top than any other that does.
template <typename Test>
std::optional<fs::path> highest_file(const std::vector<fs::path>& files, const Test& test) {
  const auto depth = [](const fs::path& file) { return std::distance(file.begin(), file.end()); };
  std::vector<fs::path> found;
  std::ranges::copy_if(files, std::back_inserter(found), [&](const fs::path& file) {
    return test(config::lower_case(config::utf8(file.filename())));
  });
  std::ranges::sort(found, {}, depth);
  const bool is_alone =
      found.size() == 1 || (found.size() > 1 && depth(found[0]) < depth(found[1]));
  return is_alone ? std::optional(found[0]) : std::nullopt;
}

/// The folders that all of the files are wrapped in.
fs::path wrapping_folder(const std::vector<fs::path>& files) {
  fs::path folder = files.empty() ? fs::path() : files.front().parent_path();
  for (const fs::path& file : files) {
    while (!config::lies_in(file, folder)) {
      folder = folder.parent_path();
    }
  }
  return folder;
}

void note_what_came_with(const fs::path& model, const UnpackedZip& zip,
                         config::Diagnostics& diagnostics) {
  std::vector<fs::path> others = list_exhibits(zip.folder).files;
  std::erase_if(others, [](const fs::path& file) { return file_kind(file) == FileKind::model; });
  if (!others.empty()) {
    diagnostics.add(
        {config::Severity::note,
         {config::utf8(zip.folder)},
         fmt::format(R"(only the model "{}" is shown, and not "{}"{}; to show all, unpack the zip)",
                     config::generic_utf8(model), config::generic_utf8(others.front()),
                     others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : "")});
  }
}

fs::path path_in_zip(const UnpackedZip& zip, config::Diagnostics& diagnostics) {
  if (const auto manifest =
          highest_file(zip.files, [](const auto& name) { return name == pack_manifest; })) {
    return path_in_manifest(zip.folder / *manifest, diagnostics);
  }
  auto file = highest_file(zip.files, [](const auto& name) { return name == "exhibition.toml"; });
  file = file ? file
              : highest_file(zip.files, [](const auto& name) { return name.ends_with(".toml"); });
  if (const auto model = file ? std::nullopt : downloaded_model(zip.files)) {
    note_what_came_with(*model, zip, diagnostics);
    file = model;
  }
  const fs::path within = file ? *file : wrapping_folder(zip.files);
  return within.empty() ? zip.folder : zip.folder / within;
}

}  // namespace

fs::path path_to_open(const fs::path& path, config::Diagnostics& diagnostics) {
  std::error_code ignored;
  if (is_regular_file(path / pack_manifest, ignored) &&
      !exists(path / "exhibition.toml", ignored)) {
    return path_in_manifest(path / pack_manifest, diagnostics);
  }
  if (!has_zip_name(path) || !has_zip_signature(path)) {
    return path;
  }
  try {
    const UnpackedZip zip = unpack_zip(path);
    for (const std::string& warning : zip.warnings) {
      diagnostics.warning({config::utf8(path)}, warning);
    }
    return path_in_zip(zip, diagnostics);
  } catch (const AssetError& error) {
    diagnostics.error({config::utf8(path)}, error.cause());
    return {};
  }
}

NamedFile piece_to_show(const NamedFile& file, config::Severity missing,
                        config::Diagnostics& diagnostics) {
  if (!has_zip_name(file.path) || !file.problem.empty()) {
    return file;
  }
  const std::string name = config::utf8(file.path.filename());
  NamedFile piece = file;
  try {
    const UnpackedZip zip = unpack_zip(file.path);
    for (const std::string& warning : zip.warnings) {
      diagnostics.warning(file.place, fmt::format("{}: {}", name, warning));
    }
    if (const std::optional<fs::path> within = sole_piece(zip.files)) {
      piece.path = zip.folder / *within;
      return piece;
    }
    piece.problem =
        "it holds several pieces, or none in a format that is read; unpack it, and name one file";
  } catch (const AssetError& error) {
    piece.problem = error.cause();
  }
  diagnostics.add({missing, file.place, fmt::format("{}: {}", name, piece.problem)});
  return piece;
}

}  // namespace vitrine::exhibits
