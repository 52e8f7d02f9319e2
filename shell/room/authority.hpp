#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "shell/room/ground.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {

/// The transport's own number for a connection, which it never uses again.
using ConnectionId = std::uint64_t;

/// The transport decides it, from the link. The host is the hosting program's own presenter, who is
/// not listed among the visitors and is never dropped for silence.
enum class Role { visitor, presenter, host };

/// One binary message for one connection. Many deliveries may share their bytes.
struct Delivery {
  ConnectionId to = 0;
  std::shared_ptr<const std::string> bytes;
  /// Close the connection once this has been sent. The authority has already forgotten it.
  bool last = false;
};

class Hall;

/// The server of a shared visit, without sockets or a clock. One thread at a time may call it, and
/// nothing that a client sends makes it throw.
class Authority {
 public:
  explicit Authority(std::size_t most_visitors = default_most_visitors);
  Authority(const Authority&) = delete;
  Authority& operator=(const Authority&) = delete;
  ~Authority();

  /// Every scene, at the start and after each reload. Clients fetch the exhibition again when
  /// `revision` changes, so have its files ready first.
  void set_grounds(std::vector<Ground> grounds, const std::string& revision);

  void open(ConnectionId connection, Role role);
  void receive(ConnectionId connection, std::string_view message);
  /// The connection has gone, and its visitor may return. An unknown one is ignored.
  void close(ConnectionId connection);
  /// Call it `ticks_per_second` times a second, making up for any that were late.
  void tick();
  /// Tells everyone that the host has gone.
  void end();

  /// In the order in which they must be sent. None may be left out: close a slow connection.
  std::vector<Delivery> take_deliveries();

  /// Those connected: [{name, scene, x, z, following, presenter, hash}]. `hash` is of the body's
  /// state, as in Session::status.
  nlohmann::json visitors() const;

 private:
  std::unique_ptr<Hall> hall_;
};

}  // namespace vitrine::room
