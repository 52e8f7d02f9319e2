#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "config/text_encoding.hpp"

namespace vitrine::config {

/// A text file's bytes, in whatever encoding and line endings `decode_text` reads, to be changed in
/// part. Offsets count code units.
class EncodedText {
 public:
  explicit EncodedText(std::string bytes);

  const std::string& bytes() const { return bytes_; }
  /// A character for each code unit: itself if it is ASCII, and else `beyond_ascii`.
  std::string_view skeleton() const { return skeleton_; }
  static constexpr char beyond_ascii = '\x80';
  /// Past the byte order marks.
  std::size_t start() const { return start_; }
  bool is_unicode() const { return is_unicode_; }

  /// As UTF-8, with "\n".
  std::string decoded(std::size_t from, std::size_t to) const;
  /// `text` is UTF-8 with "\n", and takes the file's encoding and the ending of its first line.
  void replace(std::size_t from, std::size_t to, std::string_view text);

 private:
  std::size_t unit_bytes() const { return encoding_ == Encoding::single_bytes ? 1 : 2; }
  std::string encoded(std::string_view text) const;
  std::string skeleton_of(std::string_view bytes) const;

  std::string bytes_;
  Encoding encoding_;
  std::string skeleton_;
  std::string line_ending_ = "\n";
  std::size_t start_ = 0;
  bool is_unicode_ = true;
};

}  // namespace vitrine::config
