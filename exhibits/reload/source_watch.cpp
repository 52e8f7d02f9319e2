#include "exhibits/reload/source_watch.hpp"

#include <utility>

namespace vitrine::exhibits {

SourceWatch::SourceWatch(std::filesystem::path path)
    : path_(std::move(path)), seen_(survey_sources(path_)), read_(seen_.files) {}

SourceWatch::SourceWatch(const Exhibition& exhibition, const std::filesystem::path& as_named)
    : path_(as_named.empty() ? exhibition.path : as_named),
      reading_(exhibition.reading),
      seen_(exhibition.sources),
      read_(seen_.files) {}

SourceWatch::News SourceWatch::look() {
  // An editor's swap file changes a folder too, so a changed folder only calls for a new survey.
  if (!are_current(seen_.files) || !are_current(seen_.folders)) {
    const FileStates before = seen_.files;
    survey();
    if (before != seen_.files) {
      return News::saving;
    }
  }
  return seen_.files == read_ ? News::none : News::saved;
}

void SourceWatch::survey() {
  try {
    seen_ = survey_sources(path_, reading_);
  } catch (const std::exception&) {
    // A kind has thrown, which the next reading will report. The same files are watched until then.
    for (FileStates* states : {&seen_.files, &seen_.folders}) {
      for (auto& [file, state] : *states) {
        state = state_of(file);
      }
    }
  }
}

const FileStates& SourceWatch::note_reading() {
  read_ = seen_.files;
  return read_;
}

}  // namespace vitrine::exhibits
