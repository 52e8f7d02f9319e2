#include "shell/reload/reloader.hpp"

#include <chrono>
#include <condition_variable>
#include <utility>

namespace vitrine::shell {

using exhibits::Revision;
using News = exhibits::SourceWatch::News;

Reloader::Reloader(const std::filesystem::path& path, const exhibits::Typesetter& typesetter,
                   exhibits::Reading how)
    : typesetter_(typesetter), sources_(path), how_(std::move(how)) {}

exhibits::FileStates Reloader::files_read() {
  const std::scoped_lock lock(reading_);
  return sources_.files_read();
}

Revision Reloader::read(const exhibits::Venue& venue, const std::optional<std::string>& language) {
  const std::scoped_lock lock(reading_, handing_over_);
  watched_.reset();  // it is older
  sources_.look();
  const std::optional<std::string> asked = std::exchange(asked_language_, std::nullopt);
  return read_seen(venue.scene().id, *venue.store(), language ? language : asked);
}

bool Reloader::was_saved() {
  const std::scoped_lock lock(reading_);
  return sources_.look() != News::none;
}

std::optional<Revision> Reloader::take_watched(const exhibits::Venue& venue) {
  const std::scoped_lock lock(handing_over_);
  scene_ = venue.scene().id;
  if (!worker_.joinable()) {
    worker_ = std::jthread(
        [this, store = venue.store()](const std::stop_token& stop) { watch(stop, *store); });
  }
  return std::exchange(watched_, std::nullopt);
}

void Reloader::ask_for(std::string language) {
  const std::scoped_lock lock(handing_over_);
  asked_language_ = std::move(language);
}

void Reloader::watch(const std::stop_token& stop, exhibits::Store& store) {
  // Also how long the files must lie still before a save counts as finished.
  constexpr std::chrono::milliseconds between_looks(125);
  std::condition_variable_any never_notified;
  std::unique_lock lock(reading_);
  while (
      !never_notified.wait_for(lock, stop, between_looks, [&] { return stop.stop_requested(); })) {
    const bool saved = sources_.look() == News::saved;
    std::unique_lock handing_over(handing_over_);
    const std::optional<std::string> language = std::exchange(asked_language_, std::nullopt);
    if (!saved && !language) {
      continue;
    }
    const std::string scene = scene_;
    handing_over.unlock();
    Revision revision = read_seen(scene, store, language);
    handing_over.lock();
    watched_ = std::move(revision);
  }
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
    failed.diagnostics.error({sources_.path().string()}, error.what());
    return failed;
  }
}

}  // namespace vitrine::shell
