#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "shell/network/line.hpp"
#include "shell/network/service.hpp"

namespace vitrine::shell::network {

class Shelf;

struct ServerOptions {
  std::string listen;      // as `parse_listening_address` takes it
  std::string public_url;  // where a reverse proxy shows it, or empty
  /// Hears, on the server's threads, of an exception that the server has outlived.
  std::function<void(const char* cause)> report_fault = [](const char* /*cause*/) {};
};

struct TickCounts {
  std::uint64_t ticks = 0;
  std::uint64_t late = 0;  // they ended after the next was due, or were left out
};

/// One port, with a shelf's files and a service's WebSocket behind two secret links. It has one
/// thread for the service and one for the files, and any thread may call it.
class Server {
 public:
  /// `service` and `shelf` must outlive it. Throws std::invalid_argument for options that make no
  /// sense, and std::runtime_error if it cannot listen.
  Server(const ServerOptions& options, Service& service, const Shelf& shelf);
  /// Waits up to a second for the service's farewell to be sent.
  ~Server();

  std::string url(Access access) const;
  TickCounts tick_counts() const;

  /// Runs `work` on the service's thread, in order with what local lines send.
  void post(std::function<void()> work);
  /// The hosting program's own line, with no socket. It must not outlive the server.
  std::unique_ptr<Line> local_line();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace vitrine::shell::network
