#include "config/atomic_write.hpp"

#include <cerrno>
#include <random>
#include <string>

#include <fcntl.h>

#include "config/descriptor.hpp"

namespace vitrine::config {
namespace {

constexpr mode_t open_to_all = 0666;  // less the user's umask

std::error_code last_error() {
  return {errno, std::generic_category()};
}

std::error_code fill_file(const Descriptor& file, std::string_view bytes, Flush flush) {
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
  const int result = flush == Flush::now ? fsync(file.get()) : close(dup(file.get()));
  return result == 0 || errno == EINVAL ? std::error_code() : last_error();
}

}  // namespace

std::error_code write_new_file(const std::filesystem::path& file, std::string_view bytes,
                               Flush flush) {
  // It gets its name once it is whole, so a killed program leaves nothing behind.
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (const Descriptor nameless{
          open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, open_to_all)}) {
    if (const std::error_code error = fill_file(nameless, bytes, flush)) {
      return error;
    }
    const std::string handle = "/proc/self/fd/" + std::to_string(nameless.get());
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, file.c_str(), AT_SYMLINK_FOLLOW) == 0) {
      return {};
    }
  }
  // Some file systems, such as a memory stick's, have no nameless files.
  const Descriptor named(open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, open_to_all));
  const std::error_code error = fill_file(named, bytes, flush);
  if (error && named) {
    unlink(file.c_str());
  }
  return error;
}

std::error_code replace_file(const std::filesystem::path& file, std::string_view bytes,
                             Flush flush) {
  std::error_code error;
  const std::filesystem::file_status old = status(file, error);
  if (is_other(old)) {  // a device or a pipe, which must stay what it is
    return fill_file(Descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC)), bytes, Flush::later);
  }
  std::filesystem::path target = weakly_canonical(file, error);
  if (error) {
    target = file;
  }
  // In the same folder, because a rename is atomic only within one file system.
  const std::filesystem::path draft =
      target.parent_path() / (".vitrine-" + std::to_string(std::random_device()()) + ".tmp");
  error = write_new_file(draft, bytes, flush);
  if (error) {
    return error;
  }
  if (is_regular_file(old)) {
    permissions(draft, old.permissions(), error);  // where the file system has any
  }
  rename(draft, target, error);
  if (error) {
    unlink(draft.c_str());
  }
  return error;
}

std::error_code write_atomically(const std::filesystem::path& file, std::string_view bytes,
                                 Flush flush) {
  std::error_code error;
  if (file.has_parent_path()) {
    create_directories(file.parent_path(), error);
  }
  return error ? error : replace_file(file, bytes, flush);
}

}  // namespace vitrine::config
