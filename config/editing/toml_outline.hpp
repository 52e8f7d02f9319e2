#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "config/editing/encoded_text.hpp"

// Where each header, key and item of a TOML text is written. toml++ tells where values start, but
// not where the commas, the dotted keys and the ends of sections are, nor in the file's own bytes.
namespace vitrine::config {

/// Keys, and places in lists.
using TomlPath = std::vector<std::variant<std::string, std::size_t>>;

struct TomlItem {
  enum class Kind { header, pair, element };

  Kind kind = Kind::pair;
  TomlPath path;
  /// The header, inline table or array that it is written in. A header is in none.
  std::optional<std::size_t> parent;
  std::size_t from = 0;
  std::size_t value_from = 0;
  std::size_t to = 0;
  std::optional<std::size_t> comma;  // that follows it
};

/// In the order in which they start. The text must be valid TOML.
std::vector<TomlItem> outline_of(const EncodedText& text);

}  // namespace vitrine::config
