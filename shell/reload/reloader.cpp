#include "shell/reload/reloader.hpp"

#include <utility>

#include "config/platform/paths.hpp"

namespace vitrine::shell {

using exhibits::Revision;
using News = exhibits::SourceWatch::News;

Reloader::Reloader(const std::filesystem::path& path, const exhibits::Typesetter& typesetter,
                   exhibits::Reading how)
    : typesetter_(typesetter), sources_(path), how_(std::move(how)) {}

Reloader::Reloader(const exhibits::Exhibition& exhibition, const std::filesystem::path& path,
                   const exhibits::Typesetter& typesetter)
    : typesetter_(typesetter), sources_(exhibition, path), how_(exhibition.reading) {}

void Reloader::await_look() {
  if (auto look = std::exchange(look_, std::nullopt)) {
    watched_ = look->get();
    since_look_ = {};
  }
}

exhibits::FileStates Reloader::files_read() {
  await_look();
  return sources_.files_read();
}

Revision Reloader::read(const exhibits::Venue& venue, const std::optional<std::string>& language) {
  await_look();
  watched_.reset();  // it is older
  sources_.look();
  is_asked_ = false;
  const std::optional<std::string> asked = std::exchange(asked_language_, std::nullopt);
  return read_seen(venue.scene().id, *venue.store(), language ? language : asked);
}

bool Reloader::was_saved() {
  await_look();
  return sources_.look() != News::none;
}

std::optional<Revision> Reloader::take_watched(const exhibits::Venue& venue) {
  // Also how long the files must lie still before a save counts as finished.
  constexpr double ms_between_looks = 125;
  if (look_ && look_->ready()) {
    await_look();
  } else if (!look_ && !watched_ && (is_asked_ || since_look_.milliseconds() >= ms_between_looks)) {
    look_was_asked_ = std::exchange(is_asked_, false);
    look_.emplace(*venue.jobs(), exhibits::JobPriority::normal,
                  [this, scene = venue.scene().id, store = venue.store(), asked = look_was_asked_,
                   language = std::exchange(asked_language_, std::nullopt)] {
                    const bool saved = sources_.look() == News::saved;
                    return saved || asked ? std::optional(read_seen(scene, *store, language))
                                          : std::nullopt;
                  });
  }
  return std::exchange(watched_, std::nullopt);
}

void Reloader::go_on_from(const exhibits::Exhibition& exhibition) {
  await_look();
  watched_.reset();
  sources_ = exhibits::SourceWatch(exhibition, sources_.path());
  how_ = exhibition.reading;
}

void Reloader::ask_for(std::string language) {
  asked_language_ = std::move(language);
  ask_to_read();
}

Revision Reloader::read_seen(const std::string& scene, exhibits::Store& store,
                             const std::optional<std::string>& language) {
  try {
    exhibits::Reading how = how_;
    how.language = language.value_or(how.language);
    Revision revision = exhibits::read_revision(sources_.path(), sources_.note_reading(), scene,
                                                typesetter_, store, how);
    if (revision.exhibition) {
      how_ = std::move(how);
    }
    return revision;
  } catch (const std::exception& error) {
    Revision failed;
    failed.diagnostics.error({config::utf8(sources_.path())}, error.what());
    return failed;
  }
}

}  // namespace vitrine::shell
