#include "shell/hosting/hosting_folder.hpp"

#include <random>
#include <stdexcept>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "config/user_folders.hpp"

namespace vitrine::shell {

HostingFolder::HostingFolder() {
  namespace fs = std::filesystem;
  const fs::path cache = config::cache_folder();
  const fs::path home = (cache.empty() ? fs::temp_directory_path() : cache) / "hosting";
  path_ = home / std::to_string(std::random_device()());
  std::error_code error;
  create_directories(home, error);
  // Nobody takes a new folder for a leftover before it is locked.
  const config::FolderLock alone(home, std::chrono::seconds(5));
  for (fs::directory_iterator at(home, error), end; alone && !error && at != end;
       at.increment(error)) {
    if (const bool is_left_over{config::FolderLock(at->path(), {})}; is_left_over) {
      std::error_code ignored;
      remove_all(at->path(), ignored);
    }
  }
  if (create_directory(path_, error); error) {
    throw std::runtime_error(
        fmt::format("{}: cannot be written ({}), and hosting keeps its site there",
                    config::utf8(home), error.message()));
  }
  permissions(path_, fs::perms::owner_all, error);
  in_use_.emplace(path_, std::chrono::seconds(1));
}

HostingFolder::~HostingFolder() {
  in_use_.reset();
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace vitrine::shell
