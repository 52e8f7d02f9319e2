#pragma once

#include <optional>
#include <string>

#include "shell/network/link.hpp"
#include "shell/network/reply.hpp"
#include "shell/network/service.hpp"

namespace vitrine::shell::network {

class Shelf;

struct Verdict {
  std::optional<Access> access;  // none without a secret
  std::optional<Reply> reply;    // none if the WebSocket may open
};

/// Makes a visit's two secrets, and decides what each request gets.
class Gate {
 public:
  /// `home` is the server as visitors reach it, which may be through a reverse proxy.
  Gate(Link home, const Shelf& shelf);

  std::string url(Access access) const;
  Verdict decide(const Request& request) const;

 private:
  std::optional<Access> access_by(std::string_view secret) const;
  bool is_from_own_page(const Request& request) const;
  Reply file_reply(const Request& request, std::string_view name) const;

  Link home_;
  const Shelf& shelf_;
  std::string visitor_secret_;
  std::string presenter_secret_;
  std::string qr_svg_;
};

}  // namespace vitrine::shell::network
