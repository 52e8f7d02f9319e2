#pragma once

#include <memory>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "config/settings.hpp"
#include "shell/network/line.hpp"

namespace vitrine::exhibits {
class JobSystem;
struct Exhibition;
}  // namespace vitrine::exhibits

namespace vitrine::shell {

/// All of the network that a shared visit uses, as its host or as one who has joined. No call
/// waits.
class RoomLink {
 public:
  RoomLink() = default;
  RoomLink(const RoomLink&) = delete;
  RoomLink& operator=(const RoomLink&) = delete;
  virtual ~RoomLink() = default;

  virtual bool is_host() const = 0;
  virtual std::unique_ptr<network::Line> make_line() = 0;
  /// The link for visitors, which is never the presenter's. Only the host knows it.
  virtual std::string invitation() const = 0;
  /// Once a frame.
  virtual void update(exhibits::JobSystem& jobs) = 0;

  /// The exhibition has been read again, or the settings that movement follows have changed.
  virtual void offer(const exhibits::Exhibition& /*exhibition*/,
                     const config::Settings& /*settings*/, bool /*files_changed*/) {}
  /// The host's files may no longer be those that were fetched.
  virtual void fetch_again() {}
  /// Adds what only a host knows to the reply of `room`.
  virtual void report(nlohmann::json& /*reply*/) {}
};

}  // namespace vitrine::shell
