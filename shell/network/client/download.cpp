#include "shell/network/client/download.hpp"

#include <optional>
#include <stdexcept>
#include <vector>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <fmt/core.h>

#include "shell/network/client/channel.hpp"
#include "shell/network/limits.hpp"

namespace vitrine::shell::network {
namespace {

namespace http = boost::beast::http;

/// Takes one step at a time on the caller's thread, so that each has a limit and can be given up.
class Downloader {
 public:
  explicit Downloader(const Download& wanted) : wanted_(wanted) {
    parser_.body_limit(wanted.most_bytes);
    parser_.header_limit(limits::request_bytes);
    buffer_.reserve(limits::piece_bytes);
  }

  Downloaded run(const Link& link) {
    channel_.connect(link, step_done());
    finish_step(limits::to_connect);
    const std::string request = fmt::format(
        "GET {}{} HTTP/1.1\r\nHost: {}\r\nUser-Agent: Vitrine\r\nConnection: close\r\n{}\r\n",
        link.folder, wanted_.name, link.host_and_port(),
        wanted_.known_tag.empty() ? "" : fmt::format("If-None-Match: {}\r\n", wanted_.known_tag));
    asio::async_write(channel_, asio::buffer(request), step_done());
    finish_step(limits::to_hear_more);
    while (!parser_.is_header_done()) {
      read_some();
    }
    const auto& head = parser_.get();
    while (head.result() == http::status::ok && !parser_.is_done()) {
      wanted_.take(read_some());
    }
    return {head.result_int(), std::string(head[http::field::etag]),
            head.count(http::field::retry_after) > 0};
  }

 private:
  Channel::Done step_done() {
    return [this](const ErrorCode& error, std::size_t /*bytes*/) { outcome_ = error; };
  }

  void finish_step(std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (context_.restart(); !outcome_; context_.run_for(std::chrono::milliseconds(50))) {
      wanted_.carry_on();
      if (std::chrono::steady_clock::now() > deadline) {
        throw std::runtime_error(channel_.explain(asio::error::timed_out));
      }
    }
    const ErrorCode error = *std::exchange(outcome_, std::nullopt);
    if (error == http::error::body_limit) {
      throw std::runtime_error(
          fmt::format("the exhibition is over the limit of {} MiB", wanted_.most_bytes >> 20U));
    }
    if (error && error != http::error::need_buffer) {
      throw std::runtime_error(channel_.explain(error));
    }
  }

  std::string_view read_some() {
    auto& body = parser_.get().body();
    body.data = piece_.data();
    body.size = piece_.size();
    http::async_read_some(channel_, buffer_, parser_, step_done());
    finish_step(limits::to_hear_more);
    return {piece_.data(), piece_.size() - body.size};
  }

  const Download& wanted_;
  asio::io_context context_{1};
  Channel channel_{context_};
  boost::beast::flat_buffer buffer_{2 * limits::piece_bytes};
  http::response_parser<http::buffer_body> parser_;
  std::vector<char> piece_ = std::vector<char>(limits::piece_bytes);
  std::optional<ErrorCode> outcome_;
};

}  // namespace

Downloaded download(const Link& link, const Download& wanted) {
  return Downloader(wanted).run(link);
}

std::string refusal_in_words(unsigned status) {
  if (status == 404) {
    return "there is no visit at this link; copy all of it, or ask for the present one";
  }
  if (status == 500) {
    return "the host could not prepare the exhibition, and its terminal says why";
  }
  if (status == 502 || status == 504) {
    return "a proxy answers there, but no host runs behind it";
  }
  return fmt::format(
      "it answers with the HTTP status {}; check the link, and whether it needs https", status);
}

}  // namespace vitrine::shell::network
