#include "exhibits/reading/caption_rows.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/reading/language_keys.hpp"

namespace vitrine::exhibits {
namespace {

bool is_among(std::string_view key, const std::vector<std::string>& keys) {
  return std::ranges::find(keys, key) != keys.end();
}

const std::vector<std::string>& known_columns() {
  static const std::vector<std::string> columns{
      "title",    "maker",         "date",     "text",      "credit", "id",
      "kind",     "yaw",           "position", "width",     "height", "scale",
      "room",     "true_to_scale", "wall",     "rotate",    "audio",  "transcript",
      "autoplay", "along",         "animate",  "elevation", "alt"};
  return columns;
}

/// The language of a column such as "title.cy".
std::optional<std::string> language_of_column(std::string_view key) {
  const std::size_t dot = key.find('.');
  const bool takes_one = is_among(
      key.substr(0, dot),
      {"title", "maker", "date", "text", "credit", "audio", "transcript", "room", "file", "alt"});
  return dot != std::string_view::npos && takes_one ? config::language_tag(key.substr(dot + 1))
                                                    : std::nullopt;
}

// A spreadsheet has columns of its own, such as an inventory number, and a column for models is
// there for pictures too. So unlike a key, a column that is not read is only a warning.
bool is_read(const CaptionCell& cell, const config::Languages& languages,
             config::Diagnostics& diagnostics) {
  const std::optional<std::string> tag = language_of_column(cell.key);
  if (tag ? languages.uses(*tag) : is_among(cell.key, known_columns())) {
    return true;
  }
  diagnostics.warning(
      cell.key_place,
      fmt::format("the column \"{}\" is not read; {}", cell.key,
                  tag ? fmt::format("add \"{}\" to `languages` in the exhibition's file", *tag)
                      : config::suggest_name(cell.key, known_columns())));
  return false;
}

/// Puts the entry's table over its row. The row's own file is the one in the first language.
void add_row(Entry& entry, const CaptionRow& row, const ReadingContext& context) {
  config::Diagnostics& diagnostics = entry.table.diagnostics();
  std::vector<config::Cell> cells;
  for (const CaptionCell& cell : row.cells) {
    if (is_read(cell, *context.languages, diagnostics)) {
      cells.push_back({cell.key, cell.text, cell.place, cell.key_place});
    }
  }
  const bool has_files = std::ranges::any_of(
      cells, [](const config::Cell& cell) { return cell.key.starts_with("file."); });
  if (has_files) {
    const auto folder = std::filesystem::path(row.place.file).parent_path();
    cells.push_back({"file", entry.first_file.lexically_proximate(folder).string(), row.place});
  }
  const config::Table table = config::Table::from_cells(cells, row.place, diagnostics);
  table.set_languages(context.languages);
  entry.table = entry.table.over(table);
  if (has_files) {
    entry.file = find_named_file(entry.table["file"], context.missing);
  }
}

// A bare folder lists every file, but one that stands for another in some language is no exhibit.
void drop_translated_files(std::vector<Entry>& entries) {
  std::set<std::filesystem::path> translations;
  for (const Entry& entry : entries) {
    for (const config::Value& file : entry.table["file"].translations()) {
      const std::filesystem::path path = file.path().value_or("").lexically_normal();
      if (path != entry.first_file.lexically_normal()) {
        translations.insert(path);
      }
    }
  }
  std::erase_if(entries, [&](const Entry& entry) {
    return entry.table.place().line == 0 && !entry.table["file"] &&
           translations.contains(entry.first_file.lexically_normal());
  });
}

}  // namespace

std::filesystem::path captions_beside(const std::filesystem::path& folder) {
  const auto name = captions_file_in(folder.empty() ? "." : folder);
  return name ? folder / *name : std::filesystem::path();
}

std::vector<std::string> languages_of_captions(const std::filesystem::path& file) {
  Captions sheet;
  try {
    sheet = file.empty() ? Captions() : read_captions(file);
  } catch (const AssetError&) {
    return {};  // it is reported when the rows are read
  }
  std::map<int, std::string> by_column;
  bool has_plain_prose = false;
  for (const CaptionRow& row : sheet.rows) {
    for (const CaptionCell& cell : row.cells) {
      has_plain_prose = has_plain_prose || cell.key == "title" || cell.key == "text";
      if (const auto tag = language_of_column(cell.key); tag && is_known_language(*tag)) {
        by_column.emplace(cell.key_place.column, *tag);
      }
    }
  }
  std::vector<std::string> tags;
  for (const auto& [column, tag] : by_column) {
    if (!is_among(tag, tags) && tags.size() + 1 < most_languages) {
      tags.push_back(tag);
    }
  }
  if (has_plain_prose && is_among("en", tags)) {
    return {};  // nothing tells the language of the plain columns
  }
  if (has_plain_prose && !tags.empty()) {
    tags.insert(tags.begin(), "en");
  }
  return tags;
}

std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, const ReadingContext& context,
                                        config::Diagnostics& diagnostics) {
  Captions sheet;
  try {
    sheet = captions.path.empty() ? Captions() : read_captions(captions.path);
  } catch (const AssetError& error) {
    diagnostics.add({context.missing, {captions.path.string()}, error.cause()});
  }
  for (const CaptionProblem& problem : sheet.problems) {
    diagnostics.add({context.missing, problem.place, problem.message});
  }
  std::vector<Entry*> with_files;
  std::vector<std::filesystem::path> files;
  for (Entry& entry : entries) {
    if (!entry.first_file.empty()) {
      with_files.push_back(&entry);
      files.push_back(
          entry.first_file.lexically_normal().lexically_proximate(folder.lexically_normal()));
    }
  }
  const CaptionMatches matches = match_captions(sheet, files);
  for (const CaptionProblem& problem : matches.problems) {
    if (captions.is_own) {
      diagnostics.warning(problem.place, problem.message);
    }
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (const CaptionRow* row = matches.rows[index]) {
      add_row(*with_files[index], *row, context);
    }
  }
  drop_translated_files(entries);
  return read_exhibits(entries, context);
}

}  // namespace vitrine::exhibits
