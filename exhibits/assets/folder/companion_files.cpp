// The files that belong to a piece, or to a folder, by their names alone.

#include <algorithm>

#include "config/languages.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/subtitle_files.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

std::string in_capitals(std::string text, std::size_t letters = std::string::npos) {
  for (std::size_t i = 0; i < std::min(letters, text.size()); ++i) {
    text[i] = text[i] >= 'a' && text[i] <= 'z' ? static_cast<char>(text[i] - 'a' + 'A') : text[i];
  }
  return text;
}

// The likely spellings are tried, as listing the folder for each of its files would take seconds.
std::vector<std::string> likely_stems(const fs::path& file) {
  const std::string stem = config::utf8(file.stem());
  const std::string lowered = config::lower_case(stem);
  std::vector<std::string> stems;
  for (const std::string& each :
       {config::utf8(file.filename()), stem, lowered, in_capitals(lowered, 1), in_capitals(stem),
        with_accents_composed(stem), with_accents_decomposed(stem)}) {
    if (std::ranges::count(stems, each) == 0) {
      stems.push_back(each);
    }
  }
  return stems;
}

std::optional<fs::path> companion_file(const fs::path& file,
                                       std::initializer_list<const char*> extensions) {
  const fs::path folder = file.parent_path();
  for (const std::string& stem : likely_stems(file)) {
    for (const char* extension : extensions) {
      for (const std::string& ending : {std::string(extension), in_capitals(extension)}) {
        fs::path companion = folder / config::path_of(stem + ending);
        if (std::error_code error; fs::is_regular_file(companion, error)) {
          return companion;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<fs::path> caption_file_beside(const fs::path& file) {
  return companion_file(file, {".txt"});
}

std::optional<fs::path> narration_beside(const fs::path& file) {
  if (file_kind(file) == FileKind::sound) {
    return std::nullopt;
  }
  return companion_file(file, {".flac", ".wav", ".ogg", ".oga", ".opus", ".mp3", ".m4a"});
}

std::optional<fs::path> subtitles_beside(const fs::path& file, std::string_view language) {
  for (const std::string& tag : config::tag_and_parents(language.empty() ? "en" : language)) {
    const std::string infix = '.' + tag;
    if (auto found = companion_file(file, {(infix + ".vtt").c_str(), (infix + ".srt").c_str()})) {
      return found;
    }
  }
  return companion_file(file, {".vtt", ".srt"});
}

std::optional<fs::path> captions_file_in(const fs::path& folder) {
  if (const auto named = companion_file(folder / "captions", {".csv", ".tsv", ".xlsx", ".ods"})) {
    return named->filename();
  }
  std::vector<fs::path> spreadsheets;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    // Excel and LibreOffice keep a lock file, named after it, beside a file that is open.
    const fs::path name = entry->path().filename();
    const bool is_hidden =
        config::utf8(name).starts_with('.') || config::utf8(name).starts_with("~$");
    if (std::error_code ignored;
        !is_hidden && medium_of(name) == Medium::table && entry->is_regular_file(ignored)) {
      spreadsheets.push_back(name);
    }
  }
  return spreadsheets.size() == 1 ? std::optional(spreadsheets.front()) : std::nullopt;
}

}  // namespace vitrine::exhibits
