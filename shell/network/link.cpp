#include "shell/network/link.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "config/names.hpp"

namespace vitrine::shell::network {
namespace {

bool has_only(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
}

std::uint16_t usual_port(const Link& link) {
  return link.secure ? 443 : 80;
}

/// Gives what is wrong, if anything is. What the text leaves out stays as it is.
std::optional<std::string_view> read_host_and_port(std::string_view text, Link& link) {
  const std::size_t colon = text.rfind(':');
  const bool is_bare_ipv6 = !text.starts_with('[') && std::ranges::count(text, ':') > 1;
  if (colon != std::string_view::npos && !is_bare_ipv6 && !text.ends_with(']')) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, link.port);
    if (error != std::errc() || stop != end) {
      return "its port is not a number from 0 to 65535";
    }
    text = text.substr(0, colon);
  }
  if (text.starts_with('[') && text.ends_with(']')) {
    text = text.substr(1, text.size() - 2);
  }
  if (!text.empty()) {
    link.host = config::lower_case(text);
  }
  if (link.host.empty() || !has_only(link.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:")) {
    return "it has no host's name or IP address";
  }
  return std::nullopt;
}

std::optional<std::string_view> read_link(std::string_view text, Link& link) {
  text = text.substr(0, text.find_first_of("?#"));
  if (const std::size_t mark = text.find("://"); mark != std::string_view::npos) {
    const std::string scheme = config::lower_case(text.substr(0, mark));
    if (scheme != "http" && scheme != "https") {
      return "it starts with neither http:// nor https://";
    }
    link.secure = scheme == "https";
    text.remove_prefix(mark + 3);
  }
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte <= ' ' || byte > '~'; })) {
    return "it has a space, or a letter that a link cannot hold";
  }
  if (text.ends_with(fmt::format("/{}", page_name))) {
    text.remove_suffix(page_name.size());
  }
  const std::size_t slash = std::min(text.find('/'), text.size());
  link.folder = fmt::format("{}{}", text.substr(slash), text.ends_with('/') ? "" : "/");
  link.port = usual_port(link);
  return read_host_and_port(text.substr(0, slash), link);
}

}  // namespace

std::string Link::host_and_port() const {
  const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
  return port == usual_port(*this) ? name : fmt::format("{}:{}", name, port);
}

std::string Link::origin() const {
  return (secure ? "https://" : "http://") + host_and_port();
}

Link parse_link(std::string_view text) {
  Link link;
  if (const auto problem = read_link(config::trimmed(text), link)) {
    throw std::invalid_argument(fmt::format("\"{}\" is not a link: {}", text, *problem));
  }
  return link;
}

Link parse_listening_address(std::string_view text) {
  Link link{.host = "127.0.0.1", .port = default_port};
  const bool is_port = !text.empty() && has_only(text, "0123456789");
  if (const auto problem =
          read_host_and_port(fmt::format("{}{}", is_port ? ":" : "", text), link)) {
    throw std::invalid_argument(
        fmt::format("cannot host at \"{}\": {}; write it like --host=0.0.0.0:{}", text, *problem,
                    default_port));
  }
  return link;
}

}  // namespace vitrine::shell::network
