#pragma once

#include <filesystem>
#include <optional>

#include "config/platform/folder_lock.hpp"

namespace vitrine::shell {

/// A private folder in the cache for what one host serves, which goes with this. Making one also
/// removes those that killed hosts have left. Throws std::runtime_error.
class HostingFolder {
 public:
  HostingFolder();
  HostingFolder(const HostingFolder&) = delete;
  HostingFolder& operator=(const HostingFolder&) = delete;
  ~HostingFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  std::optional<config::FolderLock> in_use_;
};

}  // namespace vitrine::shell
