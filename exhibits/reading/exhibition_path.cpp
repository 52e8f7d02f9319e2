#include "exhibits/reading/exhibition_path.hpp"

#include <fmt/format.h>

#include "config/enclosure.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/folder_rooms.hpp"
#include "exhibits/assets/folder/piece_titles.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/language_keys.hpp"
#include "exhibits/reading/path_refusal.hpp"
#include "exhibits/reading/plan_keys.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/scene_keys.hpp"
#include "exhibits/reading/tour_keys.hpp"
#include "exhibits/reading/typed_plot.hpp"
#include "exhibits/reading/unused_files.hpp"
#include "exhibits/reading/zip_opening.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_scenes = 48;

std::optional<config::Table> read_file_or_draft(const fs::path& file, const Reading& reading,
                                                config::Diagnostics& diagnostics,
                                                const config::SourcePlace& named_at = {}) {
  const auto draft = reading.drafts.find(file);
  return draft == reading.drafts.end() ? config::Table::read_file(file, diagnostics, named_at)
                                       : config::Table::parse(draft->second, file, diagnostics);
}

void read_scene_file(const config::Value& named, const config::Table& parent,
                     ReadingSession& session, Exhibition& exhibition,
                     std::vector<TourSource>& files_read) {
  const NamedFile file = find_named_file(named, config::Severity::error);
  if (file.path.empty() || !file.problem.empty()) {
    return;
  }
  const std::string id = config::utf8(first_language_file(named).stem());
  if (const SceneSpec* twin = exhibition.find_scene(id)) {
    named.error(
        fmt::format(R"(the scene "{}" is already there, from "{}"; rename one of the files)",
                    twin->id, twin->place.file));
    return;
  }
  const auto table =
      read_file_or_draft(file.path, session.reading, parent.diagnostics(), file.place);
  if (!table) {
    return;
  }
  if ((*table)["scenes"]) {
    (*table)["scenes"].error("a scene cannot have scenes of its own; list them all in one file");
  }
  for (const char* key : {"languages", "prompts", "columns"}) {
    if ((*table)[key]) {
      (*table)[key].warning(
          fmt::format("`{}` is read only from the file that lists the scenes; move it there", key));
    }
  }
  session.attach(*table);
  exhibition.scenes.push_back(read_scene(*table, parent, file.path, session));
  exhibition.scenes.back().id = id;
  files_read.push_back({*table, id});
}

std::vector<std::string> languages_of_file(const config::Table& table, const fs::path& folder,
                                           ReadingSession& session) {
  if (table["languages"]) {
    return read_language_tags(table["languages"]);
  }
  return languages_of_captions(
      table["captions"] ? first_language_file(table["captions"]) : captions_beside(folder),
      session);
}

Exhibition read_toml(const fs::path& file, ReadingSession& session,
                     config::Diagnostics& diagnostics) {
  Exhibition exhibition{file};
  session.log().add_file(file);
  const auto table = read_file_or_draft(file, session.reading, diagnostics);
  if (!table) {
    return exhibition;
  }
  if (const config::Value columns = (*table)["columns"]) {
    session.columns().choose(columns.table());
  }
  choose_language(languages_of_file(*table, file.parent_path(), session), session, exhibition);
  session.attach(*table);
  const PromptSets prompts = read_prompt_sets((*table)["prompts"].table(), *session.languages);
  session.prompts = chosen_prompts(prompts, *session.languages);
  SceneSpec top = read_scene(*table, config::Table(diagnostics), file, session);
  exhibition.title = top.title;
  exhibition.style = top.style;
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
      read_scene_file(named, *table, session, exhibition, files_read);
    }
  }
  exhibition.tours = read_tours(files_read, exhibition.scenes, session.missing);
  if (session.languages->reports_missing) {
    report_missing_prompts((*table)[(*table)["prompts"] ? "prompts" : "languages"], prompts,
                           exhibition, session.kinds());
  }
  for (const TourSource& read : files_read) {
    read.table.report_unused();
  }
  report_unused_beside(file, session.log().sources(), diagnostics);
  return exhibition;
}

Entry entry_of_file(const fs::path& file, config::Diagnostics& diagnostics) {
  const config::SourcePlace place{config::utf8(file)};
  return {config::Table(diagnostics, place), {file, place}, file};
}

SceneSpec scene_of_entries(const fs::path& folder, std::vector<Entry> entries,
                           const CaptionsFile& captions, ReadingSession& session,
                           config::Diagnostics& diagnostics) {
  // The same id as once `init` has written the folder's file.
  SceneSpec scene{
      .id = "exhibition",
      .place = {config::utf8(folder)},
      .exhibits = read_captioned(std::move(entries), folder, captions, session, diagnostics)};
  match_room_wishes(scene, diagnostics);
  return scene;
}

Exhibition read_bare_folder(const fs::path& folder, ReadingSession& session,
                            config::Diagnostics& diagnostics) {
  Exhibition exhibition{folder, folder_title(folder)};
  FolderListing listing;
  try {
    listing = list_exhibits(folder);
  } catch (const AssetError& error) {
    diagnostics.error({config::utf8(folder)}, error.cause());
    return exhibition;
  }
  for (const fs::path& searched : listing.folders) {
    session.log().add_folder(folder / searched);
  }
  for (const std::string& warning : listing.warnings) {
    diagnostics.warning({}, warning);
  }
  const CaptionsFile captions{captions_beside(folder)};
  choose_language(languages_of_captions(captions.path, session), session, exhibition);
  if (listing.files.empty()) {
    diagnostics.error({config::utf8(folder)},
                      "there is nothing to exhibit here; put in models, pictures, films, "
                      "recordings or PDFs, or an exhibition.toml");
  } else {
    const std::vector<std::string> rooms = rooms_by_sub_folder(listing.files);
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
      entries.push_back(entry_of_file(folder / listing.files[index], diagnostics));
      entries.back().room = rooms[index];
    }
    exhibition.scenes.push_back(
        scene_of_entries(folder, std::move(entries), captions, session, diagnostics));
    exhibition.scenes.front().title = exhibition.title;
  }
  report_unused_files(folder, listing.others, session.log().sources(), diagnostics);
  return exhibition;
}

Exhibition read_lone_piece(const fs::path& file, ReadingSession& session,
                           config::Diagnostics& diagnostics) {
  Entry entry = entry_of_file(file, diagnostics);
  std::error_code ignored;
  const fs::path folder = fs::absolute(file, ignored).lexically_normal().parent_path();
  const fs::path zip = config::enclosure_of(folder);
  const fs::path top = (zip.empty() ? folder : zip).parent_path();
  entry.title =
      titles_by_folder(std::vector{(folder / file.filename()).lexically_relative(top)}).front();
  Exhibition exhibition{file, entry.title.empty() ? title_from_file_name(file) : entry.title};
  const CaptionsFile captions{captions_beside(file.parent_path()), false};
  choose_language(languages_of_captions(captions.path, session), session, exhibition);
  exhibition.scenes.push_back(
      scene_of_entries(file.parent_path(), {entry}, captions, session, diagnostics));
  return exhibition;
}

Exhibition read_path(const fs::path& path, ReadingSession& session,
                     config::Diagnostics& diagnostics) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    session.log().add_folder(path);
    const fs::path usual = path / "exhibition.toml";
    const fs::path file =
        session.reading.drafts.contains(usual) ? usual : locate_file(path, "exhibition.toml");
    return file.empty() ? read_bare_folder(path, session, diagnostics)
                        : read_toml(file, session, diagnostics);
  }
  session.log().add_file(path);
  if (const std::string refusal = path_refusal(path); !refusal.empty()) {
    diagnostics.error({config::utf8(path)}, refusal);
    return {path};
  }
  return file_kind(path) == FileKind::none ? read_toml(path, session, diagnostics)
                                           : read_lone_piece(path, session, diagnostics);
}

Exhibition read_path_or_zip(const fs::path& path, ReadingSession& session,
                            config::Diagnostics& diagnostics) {
  if (has_zip_name(path)) {
    session.log().add_file(path);
  }
  const fs::path opened = path_to_open(path, diagnostics);
  if (opened == path) {
    return read_path(path, session, diagnostics);
  }
  Exhibition exhibition = opened.empty() ? Exhibition() : read_path(opened, session, diagnostics);
  exhibition.path = path;
  return exhibition;
}

}  // namespace

Exhibition read_what_can_be(const fs::path& path, ReadingContext context,
                            std::span<const Kind> built_in_kinds,
                            config::Diagnostics& diagnostics) {
  ReadingSession session(std::move(context), built_in_kinds);
  return read_what_can_be(path, session, diagnostics);
}

Exhibition read_what_can_be(const fs::path& path, ReadingSession& session,
                            config::Diagnostics& diagnostics) {
  Exhibition exhibition = session.reading.formulas.empty()
                              ? read_path_or_zip(path, session, diagnostics)
                              : read_typed_plot(session, diagnostics);
  session.report_on_sheets(diagnostics);
  exhibition.reading = std::move(session.reading);
  exhibition.prompts = std::move(session.prompts);
  exhibition.sources = session.log().sources();
  return exhibition;
}

}  // namespace vitrine::exhibits
