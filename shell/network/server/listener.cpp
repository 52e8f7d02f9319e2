#include "shell/network/server/listener.hpp"

#include <algorithm>
#include <stdexcept>

#include <boost/asio/ip/v6_only.hpp>
#include <fmt/core.h>

#include "config/platform/network.hpp"

namespace vitrine::shell::network {
namespace {

std::string why_not_listening(const ErrorCode& error, const Link& address) {
  if (error == asio::error::address_in_use) {
    return fmt::format(
        "port {} is in use; end the program that has it, or give --host another port, or port 0 "
        "for any free one",
        address.port);
  }
  if (error == asio::error::access_denied) {
    return fmt::format("this user may not open port {}; give --host another, above 1023",
                       address.port);
  }
  return fmt::format("{}; give --host one of this computer's own addresses, or 0.0.0.0 for all",
                     error.message());
}

}  // namespace

Acceptor listen_at(asio::io_context& context, const Link& address) {
  using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;
  try {
    const asio::ip::tcp::endpoint endpoint =
        *Resolver(context.get_executor())
             .resolve(address.host, std::to_string(address.port), Resolver::numeric_service)
             .begin();
    Acceptor acceptor(context.get_executor(), endpoint.protocol());
    acceptor.set_option(Acceptor::reuse_address(config::listeners_reuse_addresses()));
    if (endpoint.address().is_v6()) {
      acceptor.set_option(asio::ip::v6_only(false));
    }
    acceptor.bind(endpoint);
    acceptor.listen();
    return acceptor;
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot host at {}: {}", address.host_and_port(),
                                         why_not_listening(error.code(), address)));
  }
}

Link reachable_link(const Acceptor& acceptor, Link address) {
  const asio::ip::tcp::endpoint endpoint = acceptor.local_endpoint();
  address.port = endpoint.port();
  if (endpoint.address().is_unspecified()) {
    const std::vector<std::string> own = config::network_addresses();
    const auto usable = std::ranges::find_if(own, [&](const std::string& each) {
      return endpoint.address().is_v6() || each.find(':') == std::string::npos;
    });
    address.host = usable == own.end() ? "127.0.0.1" : *usable;
  }
  return address;
}

Listener::Listener(Acceptor acceptor, asio::io_context& socket_context, const Gate& gate,
                   Upgrade upgrade, std::size_t most_connections)
    : acceptor_(std::move(acceptor)),
      socket_executor_(socket_context.get_executor()),
      gate_(gate),
      upgrade_(std::move(upgrade)),
      most_connections_(most_connections),
      timer_(acceptor_.get_executor()) {
  accept_next();
  await_check();
}

void Listener::end() {
  ErrorCode ignored;
  ignored = acceptor_.close(ignored);
  timer_.cancel();
  for (const auto& each : connections_) {
    if (const auto connection = each.lock()) {
      connection->close();
    }
  }
}

// After an error, such as having no descriptor left, the next check starts it again.
void Listener::accept_next() {
  is_accepting_ = true;
  acceptor_.async_accept(socket_executor_, [this](const ErrorCode& error, Socket socket) {
    is_accepting_ = false;
    if (!error && acceptor_.is_open()) {
      admit(std::move(socket));
      accept_next();
    }
  });
}

void Listener::admit(Socket socket) {
  const auto added =
      std::make_shared<WebConnection>(std::move(socket), acceptor_.get_executor(), gate_, upgrade_);
  added->read_request();
  if (connections_.size() < most_connections_) {
    connections_.push_back(added);
    return;
  }
  // Those without the secret give way first, so holding connections open keeps nobody out.
  const auto weakest = std::ranges::min_element(connections_, {}, [](const auto& each) {
    const auto connection = each.lock();
    return connection ? std::pair(connection->standing(), connection->deadline())
                      : std::pair(WebConnection::Standing::closed, Clock::time_point());
  });
  if (const auto connection = weakest->lock()) {
    connection->close();
  }
  *weakest = added;
}

void Listener::await_check() {
  timer_.expires_after(std::chrono::seconds(1));
  timer_.async_wait([this](const ErrorCode& /*error*/) {
    if (!acceptor_.is_open()) {
      return;
    }
    std::erase_if(connections_, [now = Clock::now()](const auto& each) {
      const auto connection = each.lock();
      if (connection && now > connection->deadline()) {
        connection->close();
      }
      return !connection;
    });
    if (!is_accepting_) {
      accept_next();
    }
    await_check();
  });
}

}  // namespace vitrine::shell::network
