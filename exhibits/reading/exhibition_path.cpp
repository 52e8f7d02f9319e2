#include "exhibits/reading/exhibition_path.hpp"

#include <fmt/format.h>

#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/folder_rooms.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/scene_keys.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_scenes = 48;

void read_scene_file(const config::Value& named, const config::Table& parent,
                     config::Severity missing, Exhibition& exhibition) {
  const NamedFile file = find_named_file(named, config::Severity::error);
  if (file.path.empty() || !file.problem.empty()) {
    return;
  }
  if (const SceneSpec* twin = exhibition.find_scene(file.path.stem().string())) {
    named.error(
        fmt::format(R"(the scene "{}" is already there, from "{}"; rename one of the files)",
                    twin->id, twin->place.file));
    return;
  }
  const auto table = config::Table::read_file(file.path, parent.diagnostics(), file.place);
  if (!table) {
    return;
  }
  if ((*table)["scenes"]) {
    (*table)["scenes"].error("a scene cannot have scenes of its own; list them all in one file");
  }
  exhibition.scenes.push_back(read_scene(*table, parent, file.path, missing));
  table->report_unused();
}

Exhibition read_toml(const fs::path& file, config::Severity missing,
                     config::Diagnostics& diagnostics) {
  Exhibition exhibition{file};
  const auto table = config::Table::read_file(file, diagnostics);
  if (!table) {
    return exhibition;
  }
  SceneSpec top = read_scene(*table, config::Table(diagnostics), file, missing);
  exhibition.title = top.title;
  const config::Value scenes = (*table)["scenes"];
  const std::vector<config::Value> files = scenes.list();
  if (!scenes) {
    exhibition.scenes.push_back(std::move(top));
  } else if (files.empty() || files.size() > most_scenes) {
    scenes.error(
        fmt::format("`scenes` lists {} files; list from 1 to {}", files.size(), most_scenes));
  } else {
    if ((*table)["exhibit"]) {
      scenes.error(
          "this file has both `scenes` and [[exhibit]]; move the exhibits into a scene's file");
    }
    for (const config::Value& named : files) {
      read_scene_file(named, *table, missing, exhibition);
    }
  }
  table->report_unused();
  return exhibition;
}

SceneSpec scene_of_files(const fs::path& folder, const std::vector<fs::path>& files,
                         bool whole_folder, config::Severity missing,
                         config::Diagnostics& diagnostics) {
  const std::vector<std::string> rooms = rooms_by_sub_folder(files);
  std::vector<Entry> entries;
  for (const fs::path& file : files) {
    const config::SourcePlace place{(folder / file).string()};
    entries.push_back(
        {config::Table(diagnostics, place), {folder / file, place}, rooms[entries.size()]});
  }
  const CaptionsFile captions{captions_beside(folder), whole_folder};
  // The same id as once `init` has written the folder's file.
  return {.id = "exhibition",
          .place = {folder.string()},
          .exhibits = read_captioned(std::move(entries), folder, captions, missing, diagnostics)};
}

Exhibition read_bare_folder(const fs::path& folder, config::Severity missing,
                            config::Diagnostics& diagnostics) {
  Exhibition exhibition{folder, folder_title(folder)};
  FolderListing listing;
  try {
    listing = list_exhibits(folder);
  } catch (const AssetError& error) {
    diagnostics.error({folder.string()}, error.cause());
    return exhibition;
  }
  for (const std::string& warning : listing.warnings) {
    diagnostics.warning({}, warning);
  }
  if (listing.files.empty()) {
    diagnostics.error({folder.string()},
                      "there is nothing to exhibit here; put in glTF, GLB, OBJ, PLY, STL, JPEG, "
                      "PNG or WebP files, or an exhibition.toml");
    return exhibition;
  }
  exhibition.scenes.push_back(scene_of_files(folder, listing.files, true, missing, diagnostics));
  exhibition.scenes.front().title = exhibition.title;
  return exhibition;
}

}  // namespace

Exhibition read_what_can_be(const fs::path& path, config::Severity missing,
                            config::Diagnostics& diagnostics) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    const fs::path file = find_file(path, "exhibition.toml").path;
    return file.empty() ? read_bare_folder(path, missing, diagnostics)
                        : read_toml(file, missing, diagnostics);
  }
  if (!fs::exists(path, ignored)) {
    const FileMatch match = find_file(path.parent_path(), path.filename().string());
    const fs::path near = match.near.empty() ? match.path : path.parent_path() / match.near.front();
    diagnostics.error(
        {path.string()},
        fmt::format("there is no such file or folder; {}",
                    near.empty() ? "name an exhibition file, a folder, a model or a picture"
                                 : fmt::format("did you mean \"{}\"?", near.string())));
    return {path};
  }
  if (const std::string advice = unsupported_format_advice(path); !advice.empty()) {
    diagnostics.error({path.string()}, advice);
    return {path};
  }
  if (file_kind(path) == FileKind::none) {
    return read_toml(path, missing, diagnostics);
  }
  return {path,
          title_from_file_name(path),
          {scene_of_files(path.parent_path(), {path.filename()}, false, missing, diagnostics)}};
}

}  // namespace vitrine::exhibits
