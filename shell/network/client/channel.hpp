#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffer_traits.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>

#include "shell/network/limits.hpp"
#include "shell/network/link.hpp"

namespace vitrine::shell::network {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

/// A connection to a host, with or without TLS, as one of Asio's streams. Handlers lose their types
/// here, so that Beast is compiled once for both, and TLS once for all of Beast.
class Channel {
 public:
  using Done = std::function<void(const ErrorCode&, std::size_t bytes)>;
  using executor_type = asio::io_context::executor_type;

  explicit Channel(asio::io_context& context);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  /// A secure link's certificate must be trusted by this system, and name its host.
  void connect(const Link& link, const Done& done);
  /// What is under way fails.
  void close();
  /// A failure in words, for one who joins.
  std::string explain(const ErrorCode& error) const;

  executor_type get_executor() { return socket_.get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const asio::mutable_buffer first = boost::beast::buffers_front(buffers);
    read_some(first, erased(std::forward<Handler>(handler)));
  }

  /// A frame's head and its payload leave together.
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    gathered_.resize(std::min(boost::beast::buffer_bytes(buffers), limits::piece_bytes));
    asio::buffer_copy(asio::buffer(gathered_), buffers);
    write_gathered(erased(std::forward<Handler>(handler)));
  }

  // Beast calls these two to end a WebSocket.
  friend void beast_close_socket(Channel& channel) { channel.close(); }

  template <typename Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Channel& channel,
                             Handler&& handler) {
    channel.close();
    asio::post(channel.get_executor(),
               [handler = std::forward<Handler>(handler)]() mutable { handler(ErrorCode()); });
  }

 private:
  using Socket = asio::basic_stream_socket<asio::ip::tcp, executor_type>;
  struct Tls;

  template <typename Handler>
  static Done erased(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               const ErrorCode& error, std::size_t bytes) { (*held)(error, bytes); };
  }

  void secure(const std::string& host, const Done& done);
  void read_some(asio::mutable_buffer buffer, Done done);
  void write_gathered(Done done);

  asio::ip::basic_resolver<asio::ip::tcp, executor_type> resolver_;
  Socket socket_;
  std::unique_ptr<Tls> tls_;
  std::string gathered_;
  bool closed_ = false;
};

}  // namespace vitrine::shell::network
