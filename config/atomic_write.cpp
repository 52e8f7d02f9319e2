#include "config/atomic_write.hpp"

#include <random>
#include <string>

#include "config/platform/files.hpp"

namespace vitrine::config {
namespace {

// In the same folder, because a rename is atomic only within one file system.
std::filesystem::path draft_beside(const std::filesystem::path& file) {
  return file.parent_path() / (".vitrine-" + std::to_string(std::random_device()()) + ".tmp");
}

}  // namespace

std::error_code write_new_file(const std::filesystem::path& file, std::string_view bytes,
                               Flush flush) {
  return create_whole_file(file, bytes, flush == Flush::now);
}

std::error_code check_new_file(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::file_status found = symlink_status(file, error);
  if (exists(found)) {
    return std::make_error_code(std::errc::file_exists);
  }
  if (!status_known(found) || !file.has_filename()) {
    return error;
  }
  // Even a full disk has room for an empty file.
  const std::filesystem::path draft = draft_beside(file);
  error = write_new_file(draft, "\n");
  if (!error) {
    remove(draft, error);
  }
  return error;
}

std::error_code replace_file(const std::filesystem::path& file, std::string_view bytes,
                             Flush flush) {
  std::error_code error;
  const std::filesystem::file_status old = status(file, error);
  if (is_other(old)) {
    return write_to_device(file, bytes);
  }
  std::filesystem::path target = weakly_canonical(file, error);
  if (error) {
    target = file;
  }
  const std::filesystem::path draft = draft_beside(target);
  error = write_new_file(draft, bytes, flush);
  if (error) {
    return error;
  }
  if (is_regular_file(old)) {
    permissions(draft, old.permissions(), error);  // where the file system has any
  }
  error = move_over(draft, target);
  if (std::error_code ignored; error) {
    // Windows neither replaces nor removes a file that is read-only.
    permissions(draft, std::filesystem::perms::owner_all, ignored);
    remove(draft, ignored);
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
