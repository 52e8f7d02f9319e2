#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace vitrine::shell::network {

/// Never used twice by one server.
using PeerId = std::uint64_t;

/// Which of the two links a peer came by, or that it is the hosting program itself.
enum class Access { visitor, presenter, host };

/// The open connections. An id that has gone is passed over, and no call comes back to the service.
class Peers {
 public:
  virtual ~Peers() = default;
  virtual void send(PeerId peer, std::shared_ptr<const std::string> message) = 0;
  /// What was sent is delivered first. The service hears no more of that peer, not even `closed`.
  virtual void close(PeerId peer) = 0;
};

/// What a server runs behind its WebSocket. All calls come on one thread. A throw from
/// `opened` or `received` ends that peer's connection, and one from `tick` loses that tick.
class Service {
 public:
  virtual ~Service() = default;
  virtual void opened(PeerId peer, Access access) = 0;
  virtual void received(PeerId peer, std::string_view message) = 0;
  virtual void closed(PeerId peer) = 0;
  virtual void tick(Peers& peers) = 0;
  /// The last call, for a farewell.
  virtual void ending(Peers& peers) = 0;
};

}  // namespace vitrine::shell::network
