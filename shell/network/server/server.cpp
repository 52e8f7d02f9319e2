#include "shell/network/server/server.hpp"

#include <algorithm>
#include <thread>

#include <boost/asio/post.hpp>

#include "config/platform/network.hpp"
#include "shell/network/keep_running.hpp"
#include "shell/network/limits.hpp"
#include "shell/network/server/listener.hpp"
#include "shell/network/server/local_line.hpp"
#include "shell/network/server/socket_peer.hpp"

namespace vitrine::shell::network {
namespace {

/// What is left of `wanted` connections where the system allows too few open files.
std::size_t affordable(std::size_t wanted) {
  constexpr std::size_t for_the_rest = 256;
  // A web connection may hold a file as well.
  constexpr std::size_t needed = limits::sockets + 2 * limits::web_connections;
  const std::size_t allowed = config::allow_open_files(needed + for_the_rest);
  return wanted * std::clamp(allowed - std::min(allowed, for_the_rest), for_the_rest, needed) /
         needed;
}

}  // namespace

struct Server::Parts {
  Parts(const Link& address, const std::optional<Link>& public_link, Service& service,
        const Shelf& shelf, std::function<void(const char*)> report)
      : report_fault(std::move(report)),
        acceptor(listen_at(file_context, address)),
        gate(public_link ? *public_link : reachable_link(acceptor, address), shelf),
        switchboard(service_context, service, affordable(limits::sockets)),
        listener(std::move(acceptor), service_context, gate, std::bind_front(&Parts::upgrade, this),
                 affordable(limits::web_connections)) {}

  void upgrade(Socket socket, HttpRequest request, Access access) {
    asio::post(service_context,
               [this, socket = std::move(socket), request = std::move(request), access]() mutable {
                 open_socket_peer(switchboard, std::move(socket), request, access);
               });
  }

  // A fault that comes back in every tick is reported once in a while.
  void run(asio::io_context& context) const {
    Clock::time_point quiet_until;
    keep_running(context, [&](const std::exception& error) {
      if (Clock::now() >= quiet_until) {
        quiet_until = Clock::now() + std::chrono::seconds(10);
        report_fault(error.what());
      }
    });
  }

  std::function<void(const char*)> report_fault;
  asio::io_context service_context{1};
  asio::io_context file_context{1};
  Acceptor acceptor;  // until the listener takes it
  Gate gate;
  Switchboard switchboard;
  Listener listener;
  std::jthread service_thread{[this] { run(service_context); }};
  std::jthread file_thread{[this] { run(file_context); }};
};

Server::Server(const ServerOptions& options, Service& service, const Shelf& shelf)
    : parts_(std::make_unique<Parts>(
          parse_listening_address(options.listen),
          options.public_url.empty() ? std::nullopt : std::optional(parse_link(options.public_url)),
          service, shelf, options.report_fault)) {}

// Web connections need the service's context until they have all ended.
// NOLINTNEXTLINE(bugprone-exception-escape): posting fails only when memory has run out
Server::~Server() {
  asio::post(parts_->file_context, [this] { parts_->listener.end(); });
  parts_->file_thread.join();
  post([this] { parts_->switchboard.end(); });
  parts_->service_thread.join();
}

std::string Server::url(Access access) const {
  return parts_->gate.url(access);
}

TickCounts Server::tick_counts() const {
  return parts_->switchboard.tick_counts();
}

void Server::post(std::function<void()> work) {
  asio::post(parts_->service_context, std::move(work));
}

std::unique_ptr<Line> Server::local_line() {
  return make_local_line(parts_->switchboard, parts_->service_context.get_executor());
}

}  // namespace vitrine::shell::network
