#include "exhibits/reading/exhibition_path.hpp"

#include <fmt/format.h>

#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/folder_rooms.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/language_keys.hpp"
#include "exhibits/reading/scene_keys.hpp"
#include "exhibits/reading/tour_keys.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_scenes = 48;

void read_scene_file(const config::Value& named, const config::Table& parent,
                     const ReadingContext& context, Exhibition& exhibition,
                     std::vector<TourSource>& files_read) {
  const NamedFile file = find_named_file(named, config::Severity::error);
  if (file.path.empty() || !file.problem.empty()) {
    return;
  }
  const std::string id = first_language_file(named).stem().string();
  if (const SceneSpec* twin = exhibition.find_scene(id)) {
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
  for (const char* key : {"languages", "prompts"}) {
    if ((*table)[key]) {
      (*table)[key].warning(
          fmt::format("`{}` is read only from the file that lists the scenes; move it there", key));
    }
  }
  table->set_languages(context.languages);
  exhibition.scenes.push_back(read_scene(*table, parent, file.path, context));
  exhibition.scenes.back().id = id;
  files_read.push_back({*table, id});
}

std::vector<std::string> languages_of_file(const config::Table& table, const fs::path& folder) {
  if (table["languages"]) {
    return read_language_tags(table["languages"]);
  }
  return languages_of_captions(table["captions"] ? first_language_file(table["captions"])
                                                 : captions_beside(folder));
}

Exhibition read_toml(const fs::path& file, ReadingContext& context,
                     config::Diagnostics& diagnostics) {
  Exhibition exhibition{file};
  const auto table = config::Table::read_file(file, diagnostics);
  if (!table) {
    return exhibition;
  }
  choose_language(languages_of_file(*table, file.parent_path()), context, exhibition);
  table->set_languages(context.languages);
  const PromptSets prompts = read_prompt_sets((*table)["prompts"].table(), *context.languages);
  context.prompts = chosen_prompts(prompts, *context.languages);
  SceneSpec top = read_scene(*table, config::Table(diagnostics), file, context);
  exhibition.title = top.title;
  const config::Value scenes = (*table)["scenes"];
  const std::vector<config::Value> files = scenes.list();
  std::vector<TourSource> files_read{{*table}};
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
      read_scene_file(named, *table, context, exhibition, files_read);
    }
  }
  exhibition.tours = read_tours(files_read, exhibition.scenes, context.missing);
  if (context.languages->reports_missing) {
    report_missing_prompts((*table)[(*table)["prompts"] ? "prompts" : "languages"], prompts,
                           exhibition);
  }
  for (const TourSource& read : files_read) {
    read.table.report_unused();
  }
  return exhibition;
}

SceneSpec scene_of_files(const fs::path& folder, const std::vector<fs::path>& files,
                         bool whole_folder, const ReadingContext& context,
                         config::Diagnostics& diagnostics) {
  const std::vector<std::string> rooms = rooms_by_sub_folder(files);
  std::vector<Entry> entries;
  for (const fs::path& file : files) {
    const config::SourcePlace place{(folder / file).string()};
    entries.push_back({config::Table(diagnostics, place),
                       {folder / file, place},
                       folder / file,
                       rooms[entries.size()]});
  }
  const CaptionsFile captions{captions_beside(folder), whole_folder};
  // The same id as once `init` has written the folder's file.
  return {.id = "exhibition",
          .place = {folder.string()},
          .exhibits = read_captioned(std::move(entries), folder, captions, context, diagnostics)};
}

Exhibition read_bare_folder(const fs::path& folder, ReadingContext& context,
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
  choose_language(languages_of_captions(captions_beside(folder)), context, exhibition);
  exhibition.scenes.push_back(scene_of_files(folder, listing.files, true, context, diagnostics));
  exhibition.scenes.front().title = exhibition.title;
  return exhibition;
}

Exhibition read_lone_piece(const fs::path& file, ReadingContext& context,
                           config::Diagnostics& diagnostics) {
  Exhibition exhibition{file, title_from_file_name(file)};
  choose_language(languages_of_captions(captions_beside(file.parent_path())), context, exhibition);
  exhibition.scenes.push_back(
      scene_of_files(file.parent_path(), {file.filename()}, false, context, diagnostics));
  return exhibition;
}

Exhibition read_path(const fs::path& path, ReadingContext& context,
                     config::Diagnostics& diagnostics) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    const fs::path file = find_file(path, "exhibition.toml").path;
    return file.empty() ? read_bare_folder(path, context, diagnostics)
                        : read_toml(file, context, diagnostics);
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
  return file_kind(path) == FileKind::none ? read_toml(path, context, diagnostics)
                                           : read_lone_piece(path, context, diagnostics);
}

}  // namespace

Exhibition read_what_can_be(const fs::path& path, ReadingContext context,
                            config::Diagnostics& diagnostics) {
  Exhibition exhibition = read_path(path, context, diagnostics);
  exhibition.reading = std::move(context.reading);
  exhibition.prompts = std::move(context.prompts);
  return exhibition;
}

}  // namespace vitrine::exhibits
