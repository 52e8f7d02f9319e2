#include "shell/network/client/dial.hpp"

#include <deque>
#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "shell/network/client/channel.hpp"
#include "shell/network/client/download.hpp"
#include "shell/network/inbox.hpp"
#include "shell/network/keep_running.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::shell::network {

class LineThread {
 public:
  LineThread() {
    // A call that a throw leaves stranded ends at its deadline, or when its session hears nothing.
    thread_ = std::jthread([this] { keep_running(context_, [](const std::exception&) {}); });
  }

  asio::io_context& context() { return context_; }

 private:
  asio::io_context context_{1};
  std::jthread thread_;
  // It goes first, which lets the thread end.
  asio::executor_work_guard<asio::io_context::executor_type> work_{context_.get_executor()};
};

namespace {

/// One connection of a line. It lives on the line's thread.
class Call : public std::enable_shared_from_this<Call> {
 public:
  Call(asio::io_context& context, std::shared_ptr<Inbox> inbox, std::uint64_t number)
      : socket_(context), deadline_(context), inbox_(std::move(inbox)), number_(number) {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(room::longest_host_message);
  }

  void start(const Link& link) {
    end_after(limits::to_connect);
    socket_.next_layer().connect(link, then([this, link] {
                                   socket_.async_handshake(response_, link.host_and_port(),
                                                           link.folder + std::string(socket_name),
                                                           then([this] { begin(); }));
                                 }));
  }

  void send(std::string message) {
    if (state_ == State::open) {
      waiting_.push_back(std::move(message));
      if (waiting_.size() == 1) {
        write_next();
      }
    }
  }

  /// Sends what waits first.
  void hang_up() {
    if (state_ != State::open) {
      end(asio::error::operation_aborted);
      return;
    }
    state_ = State::closing;
    end_after(limits::to_say_farewell);
    if (waiting_.empty()) {
      write_next();
    }
  }

 private:
  enum class State { opening, open, closing, ended };

  /// A handler that goes on with `next`, or ends the call at an error.
  struct Step {
    std::shared_ptr<Call> call;
    std::function<void()> next;

    void operator()(const ErrorCode& error, std::size_t /*bytes*/ = 0) const {
      if (error || call->state_ == State::ended) {
        call->end(error);
        return;
      }
      try {
        next();
      } catch (const std::bad_alloc&) {
        call->end(asio::error::no_memory);
      }
    }
  };

  Step then(std::function<void()> next) { return {shared_from_this(), std::move(next)}; }

  void begin() {
    deadline_.cancel();
    state_ = State::open;
    inbox_->put(number_, {LineEvent::Kind::opened});
    read_next();
  }

  void read_next() {
    socket_.async_read(buffer_, then([this] {
                         std::string message(static_cast<const char*>(buffer_.data().data()),
                                             buffer_.size());
                         buffer_.clear();
                         if (inbox_->put(number_, {LineEvent::Kind::message, std::move(message)})) {
                           read_next();
                         } else {
                           end(asio::error::no_buffer_space);
                         }
                       }));
  }

  void write_next() {
    if (!waiting_.empty()) {
      socket_.async_write(asio::buffer(std::as_const(waiting_.front())), then([this] {
                            waiting_.pop_front();
                            write_next();
                          }));
    } else if (state_ == State::closing) {
      socket_.async_close(boost::beast::websocket::normal, then([this] { end({}); }));
    }
  }

  void end_after(std::chrono::seconds patience) {
    deadline_.expires_after(patience);
    deadline_.async_wait([call = shared_from_this()](const ErrorCode& cancelled) {
      if (!cancelled) {
        call->end(asio::error::timed_out);
      }
    });
  }

  void end(const ErrorCode& error) {
    if (std::exchange(state_, State::ended) == State::ended) {
      return;
    }
    inbox_->put(number_,
                {LineEvent::Kind::lost, error == boost::beast::websocket::error::upgrade_declined
                                            ? refusal_in_words(response_.result_int())
                                            : socket_.next_layer().explain(error)});
    deadline_.cancel();
    socket_.next_layer().close();
  }

  boost::beast::websocket::stream<Channel, false> socket_;
  boost::beast::websocket::response_type response_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer buffer_;
  std::deque<std::string> waiting_;
  std::shared_ptr<Inbox> inbox_;
  std::uint64_t number_;
  State state_ = State::opening;
};

class DialledLine final : public Line {
 public:
  DialledLine(Link link, std::shared_ptr<LineThread> thread)
      : link_(std::move(link)), thread_(std::move(thread)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): posting fails only when memory has run out
  ~DialledLine() override { hang_up(); }

  void open() override {
    hang_up();
    call_ = std::make_shared<Call>(thread_->context(), inbox_, inbox_->begin());
    on_thread([call = call_, link = link_] { call->start(link); });
  }

  void send(std::string message) override {
    if (call_) {
      on_thread([call = call_, message = std::move(message)]() mutable {
        call->send(std::move(message));
      });
    }
  }

  std::vector<LineEvent> receive() override { return inbox_->take(); }

 private:
  void on_thread(std::function<void()> work) { asio::post(thread_->context(), std::move(work)); }

  void hang_up() {
    if (call_) {
      on_thread([call = std::move(call_)] { call->hang_up(); });
    }
  }

  Link link_;
  std::shared_ptr<LineThread> thread_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  std::shared_ptr<Call> call_;
};

}  // namespace

std::shared_ptr<LineThread> start_line_thread() {
  return std::make_shared<LineThread>();
}

std::unique_ptr<Line> dial(std::string_view url, std::shared_ptr<LineThread> thread) {
  return std::make_unique<DialledLine>(parse_link(url), std::move(thread));
}

}  // namespace vitrine::shell::network
