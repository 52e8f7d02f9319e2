#pragma once

#include <memory>
#include <vector>

#include "shell/network/server/web_connection.hpp"

namespace vitrine::shell::network {

/// Opens the port. Throws std::runtime_error, which says what to do.
Acceptor listen_at(asio::io_context& context, const Link& address);

/// Where others reach it: for a port that is open on every address, this machine's likeliest.
Link reachable_link(const Acceptor& acceptor, Link address);

/// Accepts connections, and keeps them within their limits. It lives on its acceptor's thread.
class Listener {
 public:
  /// Sockets are made in `socket_context`.
  Listener(Acceptor acceptor, asio::io_context& socket_context, const Gate& gate, Upgrade upgrade,
           std::size_t most_connections);

  /// Closes everything, which leaves its context with no work.
  void end();

 private:
  void accept_next();
  void admit(Socket socket);
  void await_check();

  Acceptor acceptor_;
  Executor socket_executor_;
  const Gate& gate_;
  Upgrade upgrade_;
  std::size_t most_connections_;
  std::vector<std::weak_ptr<WebConnection>> connections_;
  Timer timer_;
  bool is_accepting_ = false;
};

}  // namespace vitrine::shell::network
