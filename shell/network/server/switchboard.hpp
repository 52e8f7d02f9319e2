#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <unordered_map>

#include "shell/network/server/asio_types.hpp"
#include "shell/network/server/server.hpp"

namespace vitrine::shell::network {

/// The far end of one connection.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::shared_ptr<const std::string> message) = 0;
  /// Sends what waits first.
  virtual void close(bool host_is_leaving) = 0;
  /// Once a second.
  virtual void check(Clock::time_point now) = 0;
  virtual void drop() = 0;
};

/// Ticks a service, and joins it to its peers. Only `tick_counts` may be called from another thread
/// than its context's.
class Switchboard final : public Peers {
 public:
  Switchboard(asio::io_context& context, Service& service, std::size_t most_peers);

  bool has_room_for(Access access) const;
  PeerId add(std::shared_ptr<Peer> peer);

  // A peer reports these.
  void opened(PeerId id, Access access);
  void received(PeerId id, std::string_view message);
  void ended(PeerId id);

  void send(PeerId id, std::shared_ptr<const std::string> message) override;
  void close(PeerId id) override;

  /// Closes every peer after the service's farewell, and then leaves the context with no work.
  void end();
  TickCounts tick_counts() const { return {ticks_, late_ticks_}; }

 private:
  struct Entry {
    std::shared_ptr<Peer> peer;
    bool is_served = false;  // the service knows of it
  };

  void await_tick();
  void tick();

  Service& service_;
  std::size_t most_peers_;
  std::unordered_map<PeerId, Entry> peers_;
  PeerId last_id_ = 0;
  Timer timer_;
  Clock::time_point due_ = Clock::now();
  Clock::time_point next_check_ = due_;
  std::optional<Clock::time_point> end_by_;
  std::atomic<std::uint64_t> ticks_ = 0;
  std::atomic<std::uint64_t> late_ticks_ = 0;
};

}  // namespace vitrine::shell::network
