#include "config/enclosure.hpp"

#include "config/platform/paths.hpp"

namespace vitrine::config {
namespace {

/// Windows packs a file without its drive or server, which Linux would take for a folder.
std::filesystem::path without_windows_root(const std::filesystem::path& named) {
  const std::string text = utf8(named);
  const std::size_t end = text.find('/', 2);
  const bool has_root = text.starts_with("//") || (end == 2 && text[1] == ':');
  return has_root && end != std::string::npos ? path_of(text.substr(end)) : named;
}

}  // namespace

std::filesystem::path enclosure_of(const std::filesystem::path& path) {
  if (utf8(path).find(enclosure_mark) == std::string::npos) {
    return {};
  }
  std::filesystem::path folder;
  for (const std::filesystem::path& part : path) {
    if (folder.extension() == enclosure_mark) {
      return folder / part;
    }
    folder /= part;
  }
  return {};
}

std::optional<std::filesystem::path> resolve_name(const std::filesystem::path& base,
                                                  const std::filesystem::path& named) {
  const std::filesystem::path enclosure = enclosure_of(base);
  if (enclosure.empty()) {
    return base / named;
  }
  for (const std::filesystem::path& whole : {named, without_windows_root(named)}) {
    const std::filesystem::path from_root = ("/" / whole.relative_path()).lexically_normal();
    std::filesystem::path inside = enclosure / absolute_paths_folder / from_root.relative_path();
    if (std::error_code ignored; whole.has_root_path() && exists(inside, ignored)) {
      return inside;
    }
  }
  if (named.has_root_path()) {
    return std::nullopt;
  }
  const std::filesystem::path within =
      (base.lexically_relative(enclosure) / named).lexically_normal();
  return within.empty() || *within.begin() == ".." ? std::nullopt
                                                   : std::optional(enclosure / within);
}

}  // namespace vitrine::config
