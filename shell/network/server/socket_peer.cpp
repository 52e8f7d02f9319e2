#include "shell/network/server/socket_peer.hpp"

#include <deque>

#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "shell/network/limits.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::shell::network {
namespace {

namespace websocket = boost::beast::websocket;

/// A read is always under way, so the switchboard hears of any error from there.
class SocketPeer final : public Peer, public std::enable_shared_from_this<SocketPeer> {
 public:
  SocketPeer(Switchboard& switchboard, Socket socket, Access access)
      : switchboard_(switchboard), socket_(std::move(socket)), access_(access) {
    const bool is_visitor = access == Access::visitor;
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(is_visitor ? room::longest_visitor_message
                                        : room::longest_presenter_message);
    socket_.next_layer().rate_policy().read_limit(is_visitor ? limits::visitor_bytes_per_second
                                                             : limits::presenter_bytes_per_second);
    socket_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
      if (++pings_ > limits::pings_per_second) {
        drop();
      }
    });
    // The system would otherwise keep megabytes for one who has stopped reading.
    ErrorCode ignored;
    ignored = socket_.next_layer().socket().set_option(
        asio::socket_base::send_buffer_size(limits::piece_bytes), ignored);
  }

  void accept(const HttpRequest& request) {
    id_ = switchboard_.add(shared_from_this());
    socket_.async_accept(request, [this, self = shared_from_this()](const ErrorCode& error) {
      if (error) {
        switchboard_.ended(id_);
        return;
      }
      deadline_ = Clock::time_point::max();
      switchboard_.opened(id_, access_);
      read_next();
    });
  }

  void send(std::shared_ptr<const std::string> message) override {
    waiting_bytes_ += message->size();
    if (waiting_bytes_ > limits::waiting_bytes) {
      drop();
      return;
    }
    waiting_.push_back({std::move(message), Clock::now()});
    if (waiting_.size() == 1) {
      write_next();
    }
  }

  void close(bool host_is_leaving) override {
    closing_ = host_is_leaving ? websocket::going_away : websocket::normal;
    deadline_ = Clock::now() + limits::to_close;
    if (waiting_.empty()) {
      write_next();
    }
  }

  void check(Clock::time_point now) override {
    pings_ = 0;
    if (now > deadline_ ||
        (!waiting_.empty() && now > waiting_.front().since + limits::to_take_a_message)) {
      drop();
    }
  }

  void drop() override { socket_.next_layer().close(); }

 private:
  struct Waiting {
    std::shared_ptr<const std::string> message;
    Clock::time_point since;
  };

  void read_next() {
    socket_.async_read(
        buffer_, [this, self = shared_from_this()](const ErrorCode& error, std::size_t bytes) {
          if (error) {
            drop();
            switchboard_.ended(id_);
            return;
          }
          switchboard_.received(id_, {static_cast<const char*>(buffer_.data().data()), bytes});
          buffer_.clear();
          read_next();
        });
  }

  void write_next() {
    if (!waiting_.empty()) {
      socket_.async_write(
          asio::buffer(*waiting_.front().message),
          [this, self = shared_from_this()](const ErrorCode& error, std::size_t bytes) {
            if (error) {
              drop();
              return;
            }
            waiting_bytes_ -= bytes;
            waiting_.pop_front();
            write_next();
          });
    } else if (closing_) {
      socket_.async_close(*closing_,
                          [self = shared_from_this()](const ErrorCode&) { self->drop(); });
    }
  }

  using MeteredSocket =
      boost::beast::basic_stream<asio::ip::tcp, Executor, boost::beast::simple_rate_policy>;

  Switchboard& switchboard_;
  websocket::stream<MeteredSocket, false> socket_;
  Access access_;
  PeerId id_ = 0;
  boost::beast::flat_buffer buffer_;
  std::deque<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  int pings_ = 0;
  std::optional<websocket::close_code> closing_;
  Clock::time_point deadline_ = Clock::now() + limits::to_ask;
};

}  // namespace

void open_socket_peer(Switchboard& switchboard, Socket socket, const HttpRequest& request,
                      Access access) {
  if (switchboard.has_room_for(access)) {
    std::make_shared<SocketPeer>(switchboard, std::move(socket), access)->accept(request);
  }
}

}  // namespace vitrine::shell::network
