// `audio` and `transcript`, which exhibits and the steps of tours share.

#include <tuple>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

namespace fs = std::filesystem;

std::string read_transcript(const config::Value& value, config::Severity missing,
                            config::Diagnostics& diagnostics) {
  // One language may give the words, and another a file, which is then among the sources.
  for (const config::Value& form : value.translations()) {
    if (form.is_text() && names_transcript_file(read_words(form))) {
      std::ignore = form.path();
    }
  }
  std::string words = read_prose(value);
  if (!names_transcript_file(words)) {
    warn_if_file_name(value, "save it as a .txt, .vtt or .srt file");
    return words;
  }
  const NamedFile file = find_named_file(value.translated(), missing);
  return file.path.empty() || !file.problem.empty() ? ""
                                                    : read_text_beside(file, missing, diagnostics);
}

bool is_own_transcript(const config::Table& table, const fs::path& file) {
  return !table["audio"] && file_kind(file) == FileKind::sound;
}

NarrationSpec read_narration(const Entry& entry, config::Severity missing) {
  const config::Table& table = entry.table;
  if (is_own_transcript(table, entry.file.path)) {
    return {};
  }
  const NamedFile audio = find_named_file(table["audio"], missing);
  NarrationSpec narration{audio.problem.empty() ? audio.path : fs::path(), audio.place,
                          read_transcript(table["transcript"], missing, table.diagnostics())};
  if (!table["audio"] && !entry.file.path.empty()) {
    narration.audio = narration_beside(entry.file.path).value_or(fs::path());
  }
  if (table["transcript"] && !table["audio"] && narration.audio.empty()) {
    table["transcript"].warning(
        file_kind(entry.file.path) == FileKind::video
            ? "a transcript is shown while a narration plays; name a film's file under `subtitles`"
            : "a transcript is shown while a narration plays; give `audio` too");
  }
  return narration;
}

bool names_transcript_file(std::string_view words) {
  const std::string name = config::lower_case(words);
  return name.ends_with(".txt") || name.ends_with(".vtt") || name.ends_with(".srt");
}

}  // namespace vitrine::exhibits
