#include "config/platform/folder_lock.hpp"

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "config/platform/linux/descriptor.hpp"

namespace vitrine::config {

struct FolderLock::Handle : Descriptor {};

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience) {
  Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (flock(opened.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK || std::chrono::steady_clock::now() >= deadline) {
      return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  handle_ = std::make_unique<Handle>(Handle{std::move(opened)});
}

FolderLock::~FolderLock() = default;

}  // namespace vitrine::config
