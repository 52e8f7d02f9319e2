#include "config/platform/files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "config/platform/linux/descriptor.hpp"

namespace vitrine::config {
namespace {

std::error_code last_error() {
  return {errno, std::generic_category()};
}

std::error_code fill_file(const Descriptor& file, std::string_view bytes, bool wait_for_disk) {
  if (!file) {
    return last_error();
  }
  while (!bytes.empty()) {
    const ssize_t written = write(file.get(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      return last_error();
    }
  }
  // A network's file system reports a full disk only when a descriptor is closed.
  const int result = wait_for_disk ? fsync(file.get()) : close(dup(file.get()));
  return result == 0 || errno == EINVAL ? std::error_code() : last_error();
}

}  // namespace

std::error_code create_whole_file(const std::filesystem::path& file, std::string_view bytes,
                                  bool wait_for_disk) {
  constexpr mode_t open_to_all = 0666;  // less the user's umask
  // It gets its name once it is whole, so a killed program leaves nothing behind.
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (const Descriptor nameless{
          open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, open_to_all)}) {
    if (const std::error_code error = fill_file(nameless, bytes, wait_for_disk)) {
      return error;
    }
    const std::string handle = "/proc/self/fd/" + std::to_string(nameless.get());
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, file.c_str(), AT_SYMLINK_FOLLOW) == 0) {
      return {};
    }
  }
  // Some file systems, such as a memory stick's, have no nameless files.
  const Descriptor named(open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, open_to_all));
  const std::error_code error = fill_file(named, bytes, wait_for_disk);
  if (error && named) {
    unlink(file.c_str());
  }
  return error;
}

std::error_code write_to_device(const std::filesystem::path& device, std::string_view bytes) {
  return fill_file(Descriptor(open(device.c_str(), O_WRONLY | O_CLOEXEC)), bytes, false);
}

std::error_code move_over(const std::filesystem::path& draft, const std::filesystem::path& file) {
  std::error_code error;
  rename(draft, file, error);
  return error;
}

std::filesystem::file_time_type exact_write_time(const std::filesystem::path& file,
                                                 std::error_code& error) {
  return last_write_time(file, error);
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
    return std::nullopt;
  }
  return FileStamp{
      .bytes = static_cast<std::uintmax_t>(status.st_size),
      .changed = std::chrono::sys_seconds(std::chrono::seconds(status.st_ctim.tv_sec)),
      .identity = fmt::format("{} {} {} {}.{} {}.{}", status.st_dev, status.st_ino, status.st_size,
                              status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                              status.st_ctim.tv_nsec)};
}

}  // namespace vitrine::config
