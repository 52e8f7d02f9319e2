#include "exhibits/assets/folder/piece_titles.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

/// Whether it is a name that programs give to any piece, or to the folder of any.
bool says_nothing(const std::filesystem::path& name) {
  constexpr auto names = std::to_array<std::string_view>(
      {"scene",  "model",    "models",   "dmodel",        "mesh",           "meshes",  "scan",
       "scans",  "object",   "untitled", "textured",      "texturedmesh",   "output",  "export",
       "result", "default",  "source",   "texturedmodel", "texturedoutput", "gltf",    "glb",
       "obj",    "ply",      "stl",      "gltfbinary",    "downloads",      "desktop", "image",
       "images", "pictures", "assets"});
  std::string letters = folded_name(config::utf8(name));
  // "3DModel", "textured_mesh" and "scene (2)" count, but not "Scene 2".
  letters.erase(std::min(letters.find(" ("), letters.size()));
  letters.erase(0, letters.starts_with("3d") ? 1 : 0);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return std::ranges::count(names, letters) > 0;
}

std::string title_of_nearest_folder(const std::filesystem::path& file) {
  for (auto folder = file.parent_path(); folder.has_filename() && folder.filename() != "..";
       folder = folder.parent_path()) {
    if (!says_nothing(folder.filename())) {
      return title_from_folder_name(folder);
    }
  }
  return {};
}

}  // namespace

std::vector<std::string> titles_by_folder(std::span<const std::filesystem::path> files) {
  using Path = std::filesystem::path;
  std::map<std::pair<Path, FileKind>, std::set<Path>> stems_in_folder;
  std::map<std::pair<Path, FileKind>, std::set<Path>> folders_with_stem;
  for (const Path& file : files) {
    stems_in_folder[{file.parent_path(), file_kind(file)}].insert(file.stem());
    folders_with_stem[{file.stem(), file_kind(file)}].insert(file.parent_path());
  }
  std::vector<std::string> titles;
  titles.reserve(files.size());
  for (const Path& file : files) {
    const FileKind kind = file_kind(file);
    const bool is_alone = stems_in_folder[{file.parent_path(), kind}].size() == 1;
    const bool has_namesake =
        kind == FileKind::model && folders_with_stem[{file.stem(), kind}].size() > 1;
    titles.push_back(is_alone && (has_namesake || says_nothing(file.stem()))
                         ? title_of_nearest_folder(file)
                         : "");
  }
  return titles;
}

}  // namespace vitrine::exhibits
