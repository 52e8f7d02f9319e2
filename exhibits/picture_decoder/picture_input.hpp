#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include <vips/vips8>

namespace vitrine::exhibits::decoder {

/// A file, or else the content of one. A failure to read it is a std::runtime_error or a VError.
struct PictureInput {
  std::string format;  // as messages name it: see assets/pictures/picture_format.hpp
  std::string file;
  std::span<const std::uint8_t> bytes;

  /// Reads from the start.
  vips::VSource source() const;
  /// All of it, with no name that a library could look for other files by.
  std::shared_ptr<GBytes> content() const;

  [[noreturn]] void fail(const std::string& detail) const;
  /// Does nothing for null. It frees the error.
  void check(GError* error) const;
};

}  // namespace vitrine::exhibits::decoder
