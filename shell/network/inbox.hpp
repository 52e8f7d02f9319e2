#pragma once

#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include "shell/network/limits.hpp"
#include "shell/network/line.hpp"

namespace vitrine::shell::network {

/// Carries a line's events from the network's thread to its owner's.
class Inbox {
 public:
  /// Forgets the last connection, and gives the number of the next.
  std::uint64_t begin() {
    const std::scoped_lock lock(mutex_);
    events_.clear();
    bytes_ = 0;
    return ++connection_;
  }

  /// False if the connection should end: it has been replaced, or too much lies unread.
  bool put(std::uint64_t connection, LineEvent event) {
    const std::scoped_lock lock(mutex_);
    if (connection != connection_) {
      return false;
    }
    bytes_ += sizeof event + event.bytes.size();
    events_.push_back(std::move(event));
    return bytes_ <= limits::waiting_bytes;
  }

  std::vector<LineEvent> take() {
    const std::scoped_lock lock(mutex_);
    bytes_ = 0;
    return std::exchange(events_, {});
  }

 private:
  std::mutex mutex_;
  std::uint64_t connection_ = 0;
  std::vector<LineEvent> events_;
  std::size_t bytes_ = 0;
};

}  // namespace vitrine::shell::network
