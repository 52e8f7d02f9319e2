#include "exhibits/reading/caption_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"

namespace vitrine::exhibits {
namespace {

// A spreadsheet has columns of its own, such as an inventory number, and a column for models is
// there for pictures too. So unlike a key, a column that is not read is only a warning.
bool is_known_column(const CaptionCell& cell, config::Diagnostics& diagnostics) {
  const std::vector<std::string> known{"title",  "maker",      "date",          "text",   "credit",
                                       "id",     "kind",       "position",      "yaw",    "width",
                                       "height", "scale",      "true_to_scale", "rotate", "animate",
                                       "audio",  "transcript", "autoplay",      "room",   "wall",
                                       "along",  "elevation"};
  if (std::ranges::find(known, cell.key) != known.end()) {
    return true;
  }
  const bool by_language =
      std::ranges::find(known, cell.key.substr(0, cell.key.find('.'))) != known.end();
  diagnostics.warning(cell.key_place,
                      fmt::format("the column \"{}\" is not read; {}", cell.key,
                                  by_language ? "languages are not in this version"
                                              : config::suggest_name(cell.key, known)));
  return false;
}

config::Table table_of(const CaptionRow& row, config::Diagnostics& diagnostics) {
  std::vector<config::Cell> cells;
  for (const CaptionCell& cell : row.cells) {
    if (is_known_column(cell, diagnostics)) {
      cells.push_back({cell.key, cell.text, cell.place, cell.key_place});
    }
  }
  return config::Table::from_cells(cells, row.place, diagnostics);
}

}  // namespace

std::filesystem::path captions_beside(const std::filesystem::path& folder) {
  const auto name = captions_file_in(folder.empty() ? "." : folder);
  return name ? folder / *name : std::filesystem::path();
}

std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, config::Severity missing,
                                        config::Diagnostics& diagnostics) {
  Captions sheet;
  try {
    sheet = captions.path.empty() ? Captions() : read_captions(captions.path);
  } catch (const AssetError& error) {
    diagnostics.add({missing, {captions.path.string()}, error.cause()});
  }
  for (const CaptionProblem& problem : sheet.problems) {
    diagnostics.add({missing, problem.place, problem.message});
  }
  std::vector<Entry*> with_files;
  std::vector<std::filesystem::path> files;
  for (Entry& entry : entries) {
    if (!entry.file.path.empty()) {
      with_files.push_back(&entry);
      files.push_back(
          entry.file.path.lexically_normal().lexically_proximate(folder.lexically_normal()));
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
      with_files[index]->table = with_files[index]->table.over(table_of(*row, diagnostics));
    }
  }
  return read_exhibits(entries, missing);
}

}  // namespace vitrine::exhibits
