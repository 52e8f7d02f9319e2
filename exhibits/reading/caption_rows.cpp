#include "exhibits/reading/caption_rows.hpp"

#include <algorithm>
#include <set>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/piece_titles.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/row_cells.hpp"

namespace vitrine::exhibits {
namespace {

CaptionSheets::Sheet& sheet_of(const std::filesystem::path& file, ReadingSession& session) {
  session.log().add_file(file);
  return session.sheets().read(file, session.columns().rules());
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

void note_unread_sheets(const Captions& captions, const std::filesystem::path& file,
                        config::Diagnostics& diagnostics) {
  for (const std::string& name : captions.unread_sheets) {
    diagnostics.add({config::Severity::note,
                     {.file = config::utf8(file), .sheet = name},
                     "this sheet is not read, as it has no column of files or of object numbers"});
  }
}

/// The number that an exhibit gives itself, in the first language.
std::string own_number(const Entry& entry) {
  const std::vector<config::Value> forms = entry.table["number"].translations();
  return forms.empty() ? "" : read_words(forms.front());
}

void add_rows(const std::vector<Entry*>& entries, const std::vector<std::filesystem::path>& files,
              const CaptionsFile& captions, ReadingSession& session,
              config::Diagnostics& diagnostics) {
  CaptionSheets::Sheet& sheet = sheet_of(captions.path, session);
  sheet.is_named = sheet.is_named || captions.is_named;
  // One that merely lies beside the pieces may be about something else.
  const bool is_meant = captions.is_named ||
                        config::equal_ignoring_case(config::utf8(captions.path.stem()), "captions");
  const bool is_wanted = captions.is_own && (is_meant || !files.empty());
  if (is_meant || is_wanted) {
    report_sheet(sheet, captions.path, is_meant ? session.missing : config::Severity::warning,
                 diagnostics);
  }
  if (is_wanted) {
    sheet.should_all_fit = true;
    session.columns().report_unread(sheet.captions, diagnostics);
    note_unread_sheets(sheet.captions, captions.path, diagnostics);
  }
  sheet.files_on_show.insert(sheet.files_on_show.end(), files.begin(), files.end());
  std::vector<std::string> numbers(entries.size());
  std::ranges::transform(entries, numbers.begin(),
                         [](const Entry* entry) { return own_number(*entry); });
  const CaptionMatches matches = match_captions(sheet.captions, files, numbers);
  for (const CaptionProblem& problem : matches.problems) {
    if (!problem.fits_no_file) {
      diagnostics.warning(problem.place, problem.message);
    }
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (const CaptionRow* row = matches.rows[index]) {
      sheet.rows_on_show.insert(row);
      add_row(*entries[index], *row, session);
    } else if (!entries[index]->table["title"]) {
      sheet.files_without_caption.push_back(files[index]);
    }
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

// Nor is one that a row names as a narration or a poster, or the master of such a narration.
void drop_attached_files(std::vector<Entry>& entries) {
  const auto identity = [](std::filesystem::path file) {
    return (file_kind(file) == FileKind::sound ? file.replace_extension(".wav") : file)
        .lexically_normal();
  };
  std::set<std::filesystem::path> attached;
  const auto note = [&](const config::Value& key) {
    for (const config::Value& form : key.translations()) {
      attached.insert(identity(form.is_text() ? first_language_file(form) : ""));
    }
  };
  for (const Entry& entry : entries) {
    note(entry.table["audio"]);
    if (file_kind(entry.first_file) == FileKind::video) {
      note(entry.table["poster"]);
    }
  }
  std::erase_if(entries, [&](const Entry& entry) {
    return entry.table.place().line == 0 && entry.table.keys().empty() &&
           attached.contains(identity(entry.first_file));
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
    add_rows(with_files, files, captions, session, diagnostics);
  }
  drop_translated_files(entries);
  drop_attached_files(entries);
  return read_exhibits(entries, session);
}

}  // namespace vitrine::exhibits
