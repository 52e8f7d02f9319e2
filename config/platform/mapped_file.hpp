#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace vitrine::config {

/// A file's bytes, which the system reads as they are touched, and may drop again. They stay valid
/// if the file is removed or replaced, but nothing may write into it or cut it short.
class MappedFile {
 public:
  /// It is empty if the file is, or cannot be mapped.
  explicit MappedFile(const std::filesystem::path& file);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::span<const std::uint8_t> bytes() const {
    return {static_cast<const std::uint8_t*>(start_), size_};
  }
  /// Takes them out of this program's memory until they are next touched.
  void page_out() const;

 private:
  void* start_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace vitrine::config
