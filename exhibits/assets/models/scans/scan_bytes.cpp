#include "exhibits/assets/models/scans/scan_bytes.hpp"

#include <algorithm>

#include "config/platform/advice.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

void require_readable(const std::istream& stream) {
  if (!stream) {
    throw BadContent("it cannot be read; " + config::advice_on(config::Trouble::unreadable_file));
  }
}

/// The length of the lines that are known to end within `text`, and are not continued beyond it.
std::size_t length_of_whole_lines(std::string_view text) {
  text.remove_suffix(text.ends_with('\r') ? 1 : 0);  // a line feed may follow
  for (std::size_t end = text.find_last_of("\r\n"); end != std::string_view::npos;
       end = text.find_last_of("\r\n")) {
    const bool is_pair = text.substr(0, end + 1).ends_with("\r\n");
    text = text.substr(0, is_pair ? end - 1 : end);
    if (!text.ends_with('\\')) {
      return end + 1;
    }
  }
  return 0;
}

}  // namespace

ScanBytes::ScanBytes(std::istream& stream) : stream_(&stream) {
  require_readable(stream.seekg(0, std::ios::end));
  end_ = static_cast<std::size_t>(stream.tellg());
}

void ScanBytes::read(std::size_t from, std::size_t count, std::string& piece) const {
  piece.resize(std::min(count, end_ - from));
  stream_->seekg(static_cast<std::streamoff>(from));
  require_readable(stream_->read(piece.data(), std::ssize(piece)));
}

std::string ScanBytes::first(std::size_t count) const {
  std::string piece;
  read(start_, count, piece);
  return piece;
}

void ScanBytes::skip(std::size_t count) {
  start_ += std::min(count, size());
}

void ScanBytes::skip_byte_order_mark() {
  const std::string start = first(3);
  skip(start.size() - without_byte_order_mark(start).size());
}

void ScanBytes::drop_padding() {
  std::string tail;
  for (std::size_t kept = 0; kept == 0 && !empty();) {
    read(end_ - std::min(size(), piece_size), piece_size, tail);
    kept = tail.find_last_not_of('\0') + 1;
    end_ -= tail.size() - kept;
  }
}

void ScanBytes::take(std::size_t count, std::string& piece) {
  read(start_, count, piece);
  skip(count);
}

void ScanBytes::take_lines(std::string& piece) {
  std::size_t length = 0;
  for (std::size_t count = piece_size; length == 0 && !empty(); count *= 2) {
    check_limit(count / 2, limits::file_bytes - 1, "bytes on one line");
    read(start_, count, piece);
    length = count >= size() ? size() : length_of_whole_lines(piece);
  }
  piece.resize(length);
  skip(length);
}

}  // namespace vitrine::exhibits
