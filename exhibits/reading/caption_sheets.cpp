#include "exhibits/reading/caption_sheets.hpp"

#include "exhibits/assets/folder/folder_listing.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<CaptionProblem> stray_rows(const Captions& captions,
                                       const std::vector<std::filesystem::path>& files) {
  std::vector<CaptionProblem> problems = match_captions(captions, files).problems;
  std::erase_if(problems, [](const CaptionProblem& problem) { return !problem.fits_no_file; });
  return problems;
}

std::vector<std::filesystem::path> pieces_in(const std::filesystem::path& folder) {
  try {
    return list_exhibits(folder).files;
  } catch (const AssetError&) {
    return {};
  }
}

}  // namespace

CaptionSheets::Sheet& CaptionSheets::read(const std::filesystem::path& file,
                                          const std::vector<std::string>& prose_keys) {
  const auto [sheet, is_new] = sheets_.try_emplace(file.lexically_normal());
  if (is_new) {
    try {
      sheet->second.captions = read_caption_sheet(file, prose_keys);
    } catch (const AssetError& error) {
      sheet->second.failure = error.cause();
    }
  }
  return sheet->second;
}

void CaptionSheets::report_stray_rows(config::Diagnostics& diagnostics) const {
  for (const auto& [file, sheet] : sheets_) {
    if (!sheet.should_all_fit || stray_rows(sheet.captions, sheet.files_on_show).empty()) {
      continue;
    }
    // A piece that is in the folder, but not on show, may keep its row.
    std::vector<std::filesystem::path> files = pieces_in(file.parent_path());
    files.insert(files.begin(), sheet.files_on_show.begin(), sheet.files_on_show.end());
    for (const CaptionProblem& problem : stray_rows(sheet.captions, files)) {
      diagnostics.warning(problem.place, problem.message);
    }
  }
}

}  // namespace vitrine::exhibits
