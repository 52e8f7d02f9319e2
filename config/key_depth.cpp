#include "config/key_depth.hpp"

#include <algorithm>

namespace vitrine::config {
namespace {

/// Just past the string that opens at `start`.
std::size_t end_of_string(std::string_view toml, std::size_t start) {
  const char quote = toml[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool multiline = toml.substr(start).starts_with(triple);
  for (std::size_t at = start + (multiline ? triple.size() : 1); at < toml.size(); ++at) {
    if (quote == '"' && toml[at] == '\\') {
      ++at;
    } else if (!multiline && (toml[at] == quote || toml[at] == '\n')) {
      return at + 1;
    } else if (multiline && toml.substr(at).starts_with(triple)) {
      return toml.find_first_not_of(quote, at);  // its text may end in quotes too
    }
  }
  return toml.size();
}

}  // namespace

std::optional<int> line_of_deep_key(std::string_view toml) {
  int parts = 1;
  for (std::size_t at = 0; at < toml.size();) {
    const char next = toml[at];
    if (next == '"' || next == '\'') {
      at = end_of_string(toml, at);
    } else if (next == '#') {
      at = toml.find('\n', at);
    } else if (next == '.') {
      if (++parts > most_key_parts) {
        return 1 + static_cast<int>(std::ranges::count(toml.substr(0, at), '\n'));
      }
      at = toml.find_first_not_of('.', at);  // a row of dots is no key, but a map left unquoted
    } else {
      parts = next == '\n' || next == '=' || next == ',' ? 1 : parts;
      ++at;
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::config
