#pragma once

#include <fstream>
#include <functional>
#include <memory>
#include <optional>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>

#include "shell/network/gate.hpp"
#include "shell/network/server/asio_types.hpp"

namespace vitrine::shell::network {

/// Takes over a socket that may become a WebSocket.
using Upgrade = std::function<void(Socket, HttpRequest, Access)>;

/// Answers one client's HTTP requests. Its socket belongs to the service's context, since not every
/// system can move one later, but all of its own work is done on `executor`.
class WebConnection : public std::enable_shared_from_this<WebConnection> {
 public:
  /// Which connection gives way when there are too many: the lowest.
  enum class Standing { closed, unknown, idle, fetching };

  WebConnection(Socket socket, Executor executor, const Gate& gate, const Upgrade& upgrade);

  void read_request();
  void close();

  Standing standing() const { return standing_; }
  Clock::time_point deadline() const { return deadline_; }

 private:
  void answer(Clock::time_point asked);
  void answer_later(Clock::time_point asked);
  void write_piece();

  Socket socket_;
  Executor executor_;
  Timer timer_{executor_};
  const Gate& gate_;
  const Upgrade& upgrade_;
  Standing standing_ = Standing::unknown;
  Clock::time_point deadline_;
  boost::beast::flat_buffer buffer_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::empty_body>> parser_;
  std::string piece_;
  std::ifstream file_;
  std::uintmax_t left_in_file_ = 0;
  bool keep_alive_ = false;
};

}  // namespace vitrine::shell::network
