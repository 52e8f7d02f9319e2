#include "shell/reload/reloader.hpp"

#include <chrono>
#include <condition_variable>
#include <utility>

namespace vitrine::shell {

using exhibits::Revision;
using News = exhibits::SourceWatch::News;

Reloader::Reloader(const std::filesystem::path& path, const exhibits::Typesetter& typesetter)
    : typesetter_(typesetter), sources_(path) {}

exhibits::FileStates Reloader::files_read() {
  const std::scoped_lock lock(reading_);
  return sources_.files_read();
}

Revision Reloader::read(const exhibits::Venue& venue) {
  const std::scoped_lock lock(reading_, handing_over_);
  watched_.reset();  // it is older
  sources_.look();
  return read_seen(venue.scene().id, *venue.store());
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

void Reloader::watch(const std::stop_token& stop, exhibits::Store& store) {
  // Also how long the files must lie still before a save counts as finished.
  constexpr std::chrono::milliseconds between_looks(125);
  std::condition_variable_any never_notified;
  std::unique_lock lock(reading_);
  while (
      !never_notified.wait_for(lock, stop, between_looks, [&] { return stop.stop_requested(); })) {
    if (sources_.look() != News::saved) {
      continue;
    }
    std::unique_lock handing_over(handing_over_);
    const std::string scene = scene_;
    handing_over.unlock();
    Revision revision = read_seen(scene, store);
    handing_over.lock();
    watched_ = std::move(revision);
  }
}

Revision Reloader::read_seen(const std::string& scene, exhibits::Store& store) {
  try {
    return exhibits::read_revision(sources_.path(), sources_.note_reading(), scene, typesetter_,
                                   store);
  } catch (const std::exception& error) {
    Revision failed;
    failed.diagnostics.error({sources_.path().string()}, error.what());
    return failed;
  }
}

}  // namespace vitrine::shell
