#pragma once

#include <map>
#include <set>
#include <vector>

#include "shell/room/protocol/notes.hpp"

namespace vitrine::room {

/// A presenter's state on its way to the server, within the server's limits.
class Presentation {
 public:
  void show(const Json& state) { apply_state_patch(shown_, state_patch(shown_, state)); }
  const Json& shown() const { return shown_; }
  /// On a new connection the server knows nothing of it.
  void start_again();
  /// The notes for what has changed, and an event for each exhibit that has grown too large.
  void send(std::vector<std::string>& notes, std::vector<Json>& events);

 private:
  /// Counts it towards the whole, if there is room.
  bool reserve(const std::string& exhibit, std::size_t bytes);

  Json shown_ = Json::object();
  Json sent_ = Json::object();
  std::map<std::string, std::size_t> sizes_;  // of the exhibits that the server holds
  std::size_t total_ = 0;
  std::set<std::string> unshared_;
};

}  // namespace vitrine::room
