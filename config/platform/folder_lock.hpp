#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

namespace vitrine::config {

/// While it lives, no other FolderLock of any program holds the same folder. One that cannot be
/// had within `patience`, or on that file system at all, holds nothing.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
  ~FolderLock();

  explicit operator bool() const { return handle_ != nullptr; }

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

}  // namespace vitrine::config
