#include "shell/room/client/presentation.hpp"

#include <utility>

#include "shell/room/limits.hpp"

namespace vitrine::room {
namespace {

std::string state_note(const Json& patch) {
  return write_note("state", {{"patch", patch}});
}

}  // namespace

void Presentation::start_again() {
  sent_ = Json::object();
  sizes_.clear();
  total_ = 0;
}

bool Presentation::reserve(const std::string& exhibit, std::size_t bytes) {
  std::size_t& held = sizes_[exhibit];
  if (bytes > longest_presenter_message || total_ - held + bytes > largest_shared_state) {
    return false;
  }
  total_ = total_ - std::exchange(held, bytes) + bytes;
  return true;
}

void Presentation::send(std::vector<std::string>& notes, std::vector<Json>& events) {
  Json patch = state_patch(sent_, shown_);
  apply_state_patch(sent_, patch);
  const Json exhibits = patch.value("exhibits", Json::object());
  patch.erase("exhibits");
  // Those that have gone make room first.
  for (const auto& exhibit : exhibits.items()) {
    if (exhibit.value().is_null()) {
      patch["exhibits"][exhibit.key()] = nullptr;
      total_ -= sizes_[exhibit.key()];
      sizes_.erase(exhibit.key());
      unshared_.erase(exhibit.key());
    }
  }
  std::size_t filled = state_note(patch).size();
  for (const auto& exhibit : exhibits.items()) {
    if (exhibit.value().is_null()) {
      continue;
    }
    Json alone;
    alone["exhibits"][exhibit.key()] = exhibit.value();
    const std::size_t bytes = state_note(alone).size();
    if (!reserve(exhibit.key(), bytes)) {
      if (unshared_.insert(exhibit.key()).second) {
        events.push_back({{"event", "unshared"}, {"exhibit", exhibit.key()}});
      }
      continue;
    }
    unshared_.erase(exhibit.key());
    if (filled + bytes > longest_presenter_message) {
      notes.push_back(state_note(std::exchange(patch, Json::object())));
      filled = 0;
    }
    patch["exhibits"][exhibit.key()] = exhibit.value();
    filled += bytes;
  }
  if (!patch.empty()) {
    notes.push_back(state_note(patch));
  }
}

}  // namespace vitrine::room
