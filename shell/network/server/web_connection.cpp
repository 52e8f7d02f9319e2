#include "shell/network/server/web_connection.hpp"

#include <boost/asio/bind_executor.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "shell/network/limits.hpp"

namespace vitrine::shell::network {

WebConnection::WebConnection(Socket socket, Executor executor, const Gate& gate,
                             const Upgrade& upgrade)
    : socket_(std::move(socket)), executor_(std::move(executor)), gate_(gate), upgrade_(upgrade) {
  ErrorCode ignored;
  ignored = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
}

void WebConnection::read_request() {
  deadline_ = Clock::now() + limits::to_ask;
  parser_.emplace().header_limit(limits::request_bytes);
  boost::beast::http::async_read_header(
      socket_, buffer_, *parser_,
      asio::bind_executor(executor_,
                          [this, self = shared_from_this()](const ErrorCode& error, std::size_t) {
                            if (error || standing_ == Standing::closed) {
                              close();
                            } else {
                              answer(Clock::now());
                            }
                          }));
}

void WebConnection::answer_later(Clock::time_point asked) {
  standing_ = Standing::fetching;
  deadline_ = Clock::now() + limits::to_take_a_piece;
  timer_.expires_after(std::chrono::milliseconds(100));
  timer_.async_wait([this, self = shared_from_this(), asked](const ErrorCode& /*error*/) {
    if (standing_ != Standing::closed) {
      answer(asked);
    }
  });
}

void WebConnection::answer(Clock::time_point asked) {
  const HttpRequest& request = parser_->get();
  Verdict verdict = gate_.decide({
      .method = request.method_string(),
      .target = request.target(),
      .header = [&](std::string_view name) -> std::string_view { return request[name]; },
      .wants_socket = boost::beast::websocket::is_upgrade(request),
  });
  if (!verdict.reply) {
    standing_ = Standing::closed;
    upgrade_(std::move(socket_), parser_->release(), *verdict.access);
    return;
  }
  Reply& reply = *verdict.reply;
  if (Clock::now() < asked + reply.patience) {
    answer_later(asked);
    return;
  }
  const bool has_body = request.method() != boost::beast::http::verb::head;
  if (has_body && !reply.file.empty()) {
    file_.open(reply.file, std::ios::binary);
    if (file_.seekg(static_cast<std::streamoff>(reply.start))) {
      left_in_file_ = reply.length;
    } else {
      reply = plain_reply(404, "That file has been replaced.");
    }
  }
  standing_ = verdict.access ? Standing::fetching : Standing::unknown;
  // A request's body is never read, so nothing can follow one.
  keep_alive_ = verdict.access && request.keep_alive() && parser_->is_done();
  piece_ = reply.head(keep_alive_) + (has_body ? reply.text : "");
  write_piece();
}

void WebConnection::write_piece() {
  const std::size_t start = piece_.size();
  const std::size_t bytes = std::min<std::uintmax_t>(left_in_file_, limits::piece_bytes);
  piece_.resize(start + bytes);
  left_in_file_ -= bytes;
  if (bytes > 0 && !file_.read(&piece_[start], static_cast<std::streamsize>(bytes))) {
    close();
    return;
  }
  deadline_ = Clock::now() + limits::to_take_a_piece;
  asio::async_write(socket_, asio::buffer(piece_),
                    asio::bind_executor(executor_, [this, self = shared_from_this()](
                                                       const ErrorCode& error, std::size_t) {
                      piece_.clear();
                      const bool can_go_on = !error && standing_ != Standing::closed;
                      if (can_go_on && left_in_file_ > 0) {
                        write_piece();
                      } else if (can_go_on && keep_alive_) {
                        file_ = {};
                        piece_.shrink_to_fit();
                        standing_ = Standing::idle;
                        read_request();
                      } else {
                        close();
                      }
                    }));
}

void WebConnection::close() {
  standing_ = Standing::closed;
  ErrorCode ignored;
  ignored = socket_.close(ignored);
}

}  // namespace vitrine::shell::network
