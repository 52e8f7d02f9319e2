#pragma once

#include <istream>
#include <string>

namespace vitrine::exhibits {

/// A stretch of a file that is too large to hold, which is read from its start a piece at a time.
/// A copy reads on from the same place, but never at the same time. Throws BadContent.
class ScanBytes {
 public:
  /// Few enough to stay in the processor's cache.
  static constexpr std::size_t piece_size = std::size_t{256} << 10;

  /// All of `stream`, which must outlive this and its copies.
  explicit ScanBytes(std::istream& stream);

  std::size_t size() const { return end_ - start_; }
  bool empty() const { return start_ == end_; }

  /// So many bytes, or all that there are. They are not removed.
  std::string first(std::size_t count) const;
  void skip(std::size_t count);
  void skip_byte_order_mark();
  /// Drops the zeros with which some programs pad a file.
  void drop_padding();

  /// Removes so many bytes, or all that there are, and puts them in `piece`.
  void take(std::size_t count, std::string& piece);
  /// The same for about `piece_size` of whole lines. The last is not continued by a backslash.
  void take_lines(std::string& piece);

 private:
  void read(std::size_t from, std::size_t count, std::string& piece) const;

  std::istream* stream_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

}  // namespace vitrine::exhibits
