#include "shell/network/gate.hpp"

#include <array>
#include <stdexcept>

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>

#include "config/names.hpp"
#include "shell/network/qr_code.hpp"
#include "shell/network/shelf.hpp"

namespace vitrine::shell::network {
namespace {

/// 100 bits, in letters that can be read off a wall and typed.
std::string new_secret() {
  constexpr std::string_view letters = "abcdefghijkmnpqrstuvwxyz23456789";
  std::array<unsigned char, 20> bytes{};
  if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1) {
    throw std::runtime_error("this system gives no random numbers for the link's secret");
  }
  std::string secret;
  for (const unsigned char byte : bytes) {
    secret += letters[byte % letters.size()];
  }
  return secret;
}

bool is_secret(std::string_view guess, std::string_view secret) {
  return guess.size() == secret.size() &&
         CRYPTO_memcmp(guess.data(), secret.data(), secret.size()) == 0;
}

Reply holding_reply(const Request& request) {
  Reply reply{
      .status = 503,
      .headers =
          "Content-Type: text/html; charset=utf-8\r\nCache-Control: no-store\r\nRetry-After: 1\r\n",
      .text = R"(<!doctype html><html lang="en"><meta charset="utf-8"><title>Vitrine</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="2">
<body style="font: 1.2rem/1.5 system-ui, sans-serif; margin: 35vh 2rem 0; text-align: center">
<p role="status">The exhibition is being prepared.<br>It will open here by itself.</p></body></html>
)"};
  reply.length = reply.text.size();
  // A person soon wants to see something, while a program would rather have the file.
  const bool is_for_reading = request.header("Accept").starts_with("text/html");
  reply.patience = std::chrono::seconds(is_for_reading ? 2 : 20);
  return reply;
}

Reply with_header(Reply reply, std::string_view header) {
  reply.headers += fmt::format("{}\r\n", header);
  return reply;
}

}  // namespace

Gate::Gate(Link home, const Shelf& shelf)
    : home_(std::move(home)),
      shelf_(shelf),
      visitor_secret_(new_secret()),
      presenter_secret_(new_secret()),
      qr_svg_(as_svg(qr_code(url(Access::visitor)))) {}

std::string Gate::url(Access access) const {
  return fmt::format("{}{}/", home_.text(),
                     access == Access::visitor ? visitor_secret_ : presenter_secret_);
}

std::optional<Access> Gate::access_by(std::string_view secret) const {
  const bool is_visitor = is_secret(secret, visitor_secret_);
  if (is_secret(secret, presenter_secret_)) {
    return Access::presenter;
  }
  return is_visitor ? std::optional(Access::visitor) : std::nullopt;
}

// A browser always names the page that opens a socket. A program names none.
bool Gate::is_from_own_page(const Request& request) const {
  const std::string origin = config::lower_case(request.header("Origin"));
  const std::string host = config::lower_case(request.header("Host"));
  return origin.empty() || origin == home_.origin() || origin == "http://" + host ||
         origin == "https://" + host;
}

Verdict Gate::decide(const Request& request) const {
  const std::size_t query = std::min(request.target.find('?'), request.target.size());
  std::string_view path = request.target.substr(0, query);
  // A reverse proxy may or may not have taken its own folder off.
  path.remove_prefix(path.starts_with(home_.folder) ? home_.folder.size()
                                                    : (path.starts_with('/') ? 1 : path.size()));
  const std::string_view secret = path.substr(0, path.find('/'));
  const std::optional<Access> access = access_by(secret);
  if (!access) {
    return {access, plain_reply(404, "There is no visit at this link. Ask for the present one.")};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {access, with_header(plain_reply(405, "Nothing can be sent here."), "Allow: GET, HEAD")};
  }
  if (path == secret) {
    return {access,
            with_header(plain_reply(302, "The link ends with a slash."),
                        fmt::format("Location: {}/{}", secret, request.target.substr(query)))};
  }
  const std::string_view name = path.substr(secret.size() + 1);
  if (name != socket_name) {
    return {access, file_reply(request, name.empty() ? page_name : name)};
  }
  if (!is_from_own_page(request)) {
    return {access, plain_reply(403, "Only the visit's own page may open this.")};
  }
  if (!request.wants_socket) {
    return {access, plain_reply(400, "This is a WebSocket. A proxy must pass on Upgrade.")};
  }
  return {access, std::nullopt};
}

Reply Gate::file_reply(const Request& request, std::string_view name) const {
  if (name == "link.txt") {
    return plain_reply(200, url(Access::visitor));
  }
  if (name == "qr.svg") {
    return item_reply(request, name, {.plain = {qr_svg_}});
  }
  const auto items = shelf_.get(name == pack_name ? Shelf::Part::pack : Shelf::Part::site);
  if (name == pack_name || name == page_name) {
    if (!items) {
      return holding_reply(request);
    }
    if (items->empty()) {
      return plain_reply(500, "The host could not prepare the exhibition. Its terminal says why.");
    }
  }
  if (items) {
    if (const auto found = items->find(name); found != items->end()) {
      return item_reply(request, name, found->second);
    }
  }
  return plain_reply(404, "The exhibition has no such file.");
}

}  // namespace vitrine::shell::network
