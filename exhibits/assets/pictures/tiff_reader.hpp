#pragma once

#include <functional>
#include <memory>
#include <string>

#include <tiffio.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

/// An open TIFF, whose errors are kept and not printed.
class TiffReader {
 public:
  /// Fills the span from an offset. The range lies within the file.
  using ReadAt = std::function<void(std::uint64_t, std::span<char>)>;

  /// Throws BadContent.
  TiffReader(std::uint64_t size, ReadAt read_at);
  TiffReader(const TiffReader&) = delete;
  TiffReader& operator=(const TiffReader&) = delete;

  TIFF* get() const { return tiff_.get(); }

  /// The tag's value, or its default, or else `fallback`.
  template <typename Value>
  Value field(std::uint32_t tag, Value fallback = {}) const {
    TIFFGetFieldDefaulted(get(), tag, &fallback);
    return fallback;
  }

  /// Empty if there has been none.
  const std::string& first_error() const { return first_error_; }

  /// Throws BadContent, with the library's reason.
  [[noreturn]] void fail() const;

 private:
  static tmsize_t read(thandle_t self, void* out, tmsize_t count);
  static toff_t seek(thandle_t self, toff_t offset, int from);
  static int keep_error(TIFF* tiff, void* self, const char* module, const char* format,
                        va_list arguments);

  std::uint64_t size_;
  std::uint64_t offset_ = 0;
  ReadAt read_at_;
  std::string first_error_;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace vitrine::exhibits
