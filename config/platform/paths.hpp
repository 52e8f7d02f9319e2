#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All of Vitrine's text is UTF-8, and a path is in whatever its system uses.
namespace vitrine::config {

inline std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// With "/" between its parts, as an exhibition file writes it.
inline std::string generic_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace vitrine::config
