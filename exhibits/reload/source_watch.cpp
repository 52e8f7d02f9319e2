#include "exhibits/reload/source_watch.hpp"

#include <utility>

namespace vitrine::exhibits {

SourceWatch::SourceWatch(std::filesystem::path path)
    : path_(std::move(path)), seen_(survey_sources(path_)), read_(seen_.files) {}

SourceWatch::News SourceWatch::look() {
  // An editor's swap file changes a folder too, so a changed folder only calls for a new survey.
  if (!are_current(seen_.files) || !are_current(seen_.folders)) {
    const Sources before = std::exchange(seen_, survey_sources(path_));
    if (before.files != seen_.files) {
      return News::saving;
    }
  }
  return seen_.files == read_ ? News::none : News::saved;
}

const FileStates& SourceWatch::note_reading() {
  read_ = seen_.files;
  return read_;
}

}  // namespace vitrine::exhibits
