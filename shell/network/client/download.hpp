#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "shell/network/link.hpp"

namespace vitrine::shell::network {

struct Download {
  std::string_view name;  // in the link's folder
  std::string known_tag;  // of a copy that will do if it is current
  std::uint64_t most_bytes = 0;
  std::function<void(std::string_view piece)> take;  // only for the status 200
  std::function<void()> carry_on;                    // throws to give up
};

struct Downloaded {
  unsigned status = 0;
  std::string tag;
  bool may_retry = false;
};

/// One request, over HTTP or HTTPS. Throws std::runtime_error if no whole answer comes.
Downloaded download(const Link& link, const Download& wanted);

/// What an unwelcome HTTP status means for one who joins.
std::string refusal_in_words(unsigned status);

}  // namespace vitrine::shell::network
