#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vitrine::shell::network {

inline constexpr std::uint16_t default_port = 8470;

// What lies in the folder of a link, beside the site.
inline constexpr std::string_view page_name = "index.html";
inline constexpr std::string_view pack_name = "exhibition.vitrine";
inline constexpr std::string_view socket_name = "socket";

/// The web address of a folder.
struct Link {
  bool secure = false;
  std::string host;  // an IPv6 address has no brackets here
  std::uint16_t port = 0;
  std::string folder = "/";  // it starts and ends with a slash

  /// As a Host header has it, without the scheme's own port.
  std::string host_and_port() const;
  std::string origin() const;
  std::string text() const { return origin() + folder; }
};

/// Takes it as people copy it: with no scheme or last slash, or with the page's name, a query or a
/// fragment. Throws std::invalid_argument.
Link parse_link(std::string_view text);

/// Where to listen: ADDRESS[:PORT], :PORT, PORT or nothing. Throws std::invalid_argument.
Link parse_listening_address(std::string_view text);

}  // namespace vitrine::shell::network
