#include "exhibits/reading/caption_sheets.hpp"

#include <fmt/format.h>

#include "exhibits/assets/folder/folder_listing.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<CaptionProblem> stray_rows(const CaptionSheets::Sheet& sheet,
                                       const std::vector<std::filesystem::path>& files) {
  std::vector<CaptionProblem> problems = match_captions(sheet.captions, files).problems;
  std::erase_if(problems, [&](const CaptionProblem& problem) {
    return !problem.fits_no_file || sheet.rows_on_show.contains(problem.row);
  });
  return problems;
}

std::vector<std::filesystem::path> pieces_in(const std::filesystem::path& folder) {
  try {
    return list_exhibits(folder).files;
  } catch (const AssetError&) {
    return {};
  }
}

// An export often lists more than is on show. That matters only if a piece is left without a row.
void report_other_objects(const std::vector<const CaptionRow*>& rows,
                          const std::vector<std::filesystem::path>& uncaptioned,
                          config::Diagnostics& diagnostics) {
  constexpr std::size_t most_named = 20;
  const CaptionRow& first = *rows.front();
  const std::string number = first.number.empty() ? "" : fmt::format(" ({})", first.number);
  diagnostics.add({config::Severity::note, first.place,
                   rows.size() == 1
                       ? fmt::format("this row{} fits no exhibit, and is passed over", number)
                       : fmt::format("this row{} and {} more fit no exhibit, and are passed over",
                                     number, rows.size() - 1)});
  for (std::size_t index = 0; index < std::min(uncaptioned.size(), most_named); ++index) {
    const std::size_t more = index + 1 == most_named ? uncaptioned.size() - most_named : 0;
    diagnostics.warning(
        {first.place.file},
        fmt::format("no row has the name or the number of \"{}\"{}; name the file after its object "
                    "number, or give its name in a column headed \"file\"",
                    config::generic_utf8(uncaptioned[index]),
                    more > 0 ? fmt::format(", nor of {} more", more) : ""));
  }
}

}  // namespace

CaptionSheets::Sheet& CaptionSheets::read(const std::filesystem::path& file,
                                          const ColumnRules& rules) {
  const auto [sheet, is_new] = sheets_.try_emplace(file.lexically_normal());
  if (is_new) {
    try {
      sheet->second.captions = read_caption_sheet(file, rules);
    } catch (const AssetError& error) {
      sheet->second.failure = error.cause();
    }
  }
  return sheet->second;
}

std::vector<std::string> CaptionSheets::headings() const {
  std::vector<std::string> all;
  for (const auto& [file, sheet] : sheets_) {
    all.insert(all.end(), sheet.captions.headings.begin(), sheet.captions.headings.end());
  }
  return all;
}

void CaptionSheets::report_stray_rows(config::Diagnostics& diagnostics) const {
  for (const auto& [file, sheet] : sheets_) {
    if (!sheet.should_all_fit || stray_rows(sheet, sheet.files_on_show).empty()) {
      continue;
    }
    // A piece that is in the folder, but not on show, may keep its row.
    std::vector<std::filesystem::path> files = pieces_in(file.parent_path());
    files.insert(files.begin(), sheet.files_on_show.begin(), sheet.files_on_show.end());
    std::vector<const CaptionRow*> other_objects;
    for (const CaptionProblem& problem : stray_rows(sheet, files)) {
      if (problem.row->file.empty() || !problem.row->number.empty()) {
        other_objects.push_back(problem.row);
      } else {
        diagnostics.warning(problem.place, problem.message);
      }
    }
    if (!other_objects.empty()) {
      report_other_objects(other_objects, sheet.files_without_caption, diagnostics);
    }
  }
}

}  // namespace vitrine::exhibits
