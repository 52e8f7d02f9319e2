#include "config/enclosure.hpp"

#include "config/platform/paths.hpp"

namespace vitrine::config {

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
  if (named.has_root_path()) {
    const std::filesystem::path from_root = ("/" / named.relative_path()).lexically_normal();
    const std::filesystem::path inside =
        enclosure / absolute_paths_folder / from_root.relative_path();
    std::error_code ignored;
    return exists(inside, ignored) ? std::optional(inside) : std::nullopt;
  }
  const std::filesystem::path within =
      (base.lexically_relative(enclosure) / named).lexically_normal();
  return within.empty() || *within.begin() == ".." ? std::nullopt
                                                   : std::optional(enclosure / within);
}

}  // namespace vitrine::config
