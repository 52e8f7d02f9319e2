#include "exhibits/reading/caption_rows.hpp"

#include <algorithm>
#include <set>

#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/piece_titles.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/row_cells.hpp"

namespace vitrine::exhibits {
namespace {

CaptionSheets::Sheet& sheet_of(const std::filesystem::path& file, ReadingSession& session) {
  session.log().add_file(file);
  return session.sheets().read(file, session.columns().prose_keys());
}

void report_sheet(const CaptionSheets::Sheet& sheet, const std::filesystem::path& file,
                  config::Severity severity, config::Diagnostics& diagnostics) {
  if (!sheet.failure.empty()) {
    diagnostics.add({severity, {config::utf8(file)}, sheet.failure});
  } else if (sheet.captions.rows.empty() && sheet.captions.problems.empty()) {
    diagnostics.warning({config::utf8(file)},
                        "it has no rows of captions; save it again, or remove it");
  }
  for (const CaptionProblem& problem : sheet.captions.problems) {
    diagnostics.add({severity, problem.place, problem.message});
  }
  for (const CaptionProblem& warning : sheet.captions.warnings) {
    diagnostics.warning(warning.place, warning.message);
  }
}

// A bare folder lists every file, but one that stands for another in some language is no exhibit.
void drop_translated_files(std::vector<Entry>& entries) {
  std::set<std::filesystem::path> translations;
  for (const Entry& entry : entries) {
    for (const config::Value& file : entry.table["file"].translations()) {
      const std::filesystem::path path = first_language_file(file).lexically_normal();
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

std::vector<std::string> languages_of_captions(const std::filesystem::path& file,
                                               ReadingSession& session) {
  if (file.empty()) {
    return {};
  }
  return session.columns().languages_of(sheet_of(file, session).captions);
}

std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, ReadingSession& session,
                                        config::Diagnostics& diagnostics) {
  std::vector<Entry*> with_files;
  std::vector<std::filesystem::path> files;
  for (Entry& entry : entries) {
    if (!entry.first_file.empty()) {
      with_files.push_back(&entry);
      files.push_back(
          entry.first_file.lexically_normal().lexically_proximate(folder.lexically_normal()));
    }
  }
  const std::vector<std::string> titles = titles_by_folder(files);
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (!titles[index].empty()) {
      with_files[index]->title = titles[index];
    }
  }
  if (!captions.path.empty()) {
    CaptionSheets::Sheet& sheet = sheet_of(captions.path, session);
    report_sheet(sheet, captions.path, session.missing, diagnostics);
    sheet.should_all_fit = sheet.should_all_fit || captions.is_own;
    sheet.files_on_show.insert(sheet.files_on_show.end(), files.begin(), files.end());
    const CaptionMatches matches = match_captions(sheet.captions, files);
    for (const CaptionProblem& problem : matches.problems) {
      if (!problem.fits_no_file) {
        diagnostics.warning(problem.place, problem.message);
      }
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
      if (const CaptionRow* row = matches.rows[index]) {
        add_row(*with_files[index], *row, session);
      }
    }
  }
  drop_translated_files(entries);
  return read_exhibits(entries, session);
}

}  // namespace vitrine::exhibits
