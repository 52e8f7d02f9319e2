#include "config/text_file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "config/code_points.hpp"
#include "config/platform/advice.hpp"
#include "config/platform/paths.hpp"
#include "config/text_encoding.hpp"

namespace vitrine::config {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

// Byte by byte, so that a UTF-8 file with one pasted Windows-1252 line reads rightly too.
std::string from_single_bytes(std::string_view bytes) {
  constexpr std::u16string_view windows_1252_from_0x80 =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = first_code_point(bytes).bytes;
    if (length > 0) {
      text += bytes.substr(0, length);
    } else {
      const auto byte = static_cast<unsigned char>(bytes[0]);
      append_code_point(text, byte < 0xA0 ? windows_1252_from_0x80[byte - 0x80] : byte);
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    } else if ((code & 0xF800) == 0xD800) {
      code = replacement_character;
    }
    append_code_point(text, code);
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  return encoding == Encoding::single_bytes
             ? from_single_bytes(bytes)
             : from_utf16(bytes, encoding == Encoding::utf16_big_endian);
}

SourcePlace place_in(std::string_view text, std::size_t offset, const std::filesystem::path& file) {
  const std::string_view before = text.substr(0, offset);
  const auto column = std::ranges::count_if(before.substr(before.rfind('\n') + 1),
                                            [](char byte) { return (byte & 0xC0) != 0x80; });
  return {utf8(file), static_cast<int>(std::ranges::count(before, '\n') + 1),
          static_cast<int>(column + 1)};
}

// Which other code page it is in cannot be told, so the reader is asked to look.
void warn_unless_unicode(std::string_view bytes, const std::filesystem::path& file,
                         Diagnostics& diagnostics) {
  if (encoding_of(bytes) != Encoding::single_bytes) {
    return;
  }
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t length = first_code_point(bytes.substr(at)).bytes;
    if (length == 0) {
      const std::string before = decode_text(bytes.substr(0, at));
      diagnostics.warning(
          place_in(before, before.size(), file),
          fmt::format("the file is not UTF-8, and was read as Windows-1252, which gives \"{}\" "
                      "here; save it as UTF-8 (in a spreadsheet, \"CSV UTF-8\")",
                      from_single_bytes(bytes.substr(at, 1))));
      return;
    }
    at += length;
  }
}

bool is_control_code(char byte) {
  return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return bytes[0] == '\xFE' ? Encoding::utf16_big_endian : Encoding::utf16_little_endian;
  }
  // Unmarked UTF-16 shows in the zero halves of its ASCII characters, nearly all on one side.
  const std::size_t sample = std::min<std::size_t>(bytes.size(), 4096);
  std::size_t even_zeros = 0;
  std::size_t odd_zeros = 0;
  for (std::size_t at = 0; at < sample; ++at) {
    (at % 2 == 0 ? even_zeros : odd_zeros) += bytes[at] == '\0' ? 1 : 0;
  }
  const auto [fewer, more] = std::minmax(even_zeros, odd_zeros);
  if (bytes.size() % 2 == 0 && more > 4 * fewer && more * 50 > sample) {
    return even_zeros > odd_zeros ? Encoding::utf16_big_endian : Encoding::utf16_little_endian;
  }
  return Encoding::single_bytes;
}

std::string decode_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  const std::string decoded = to_utf8(bytes);
  std::string_view rest = decoded;
  while (rest.starts_with(byte_order_mark)) {
    rest.remove_prefix(byte_order_mark.size());
  }
  std::string text;
  text.reserve(rest.size());
  char previous = '\0';
  for (const char character : rest) {
    if (character != '\n' || previous != '\r') {
      text += character == '\r' ? '\n' : character;
    }
    previous = character;
  }
  return text;
}

std::optional<std::string> read_text_file(const std::filesystem::path& file,
                                          Diagnostics& diagnostics, const SourcePlace& named_at,
                                          std::size_t byte_limit) {
  const auto refuse = [&](const std::string& why) {
    if (named_at.file.empty()) {
      diagnostics.error({utf8(file)}, "this " + why);
    } else {
      diagnostics.error(named_at, fmt::format("\"{}\" {}", utf8(file), why));
    }
    return std::nullopt;
  };
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    return refuse("does not exist; check the file's name and folder");
  }
  if (!error && !is_regular_file(status)) {
    return refuse(is_directory(status) ? "is a folder; name a file in it"
                                       : "is not an ordinary file; name a text file");
  }
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (!error && size > byte_limit) {
    return refuse(fmt::format("has {} bytes, and the limit is {}; split it up", size, byte_limit));
  }
  std::string bytes(error ? 0 : size, '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    return refuse(fmt::format("cannot be read ({}); {}", std::generic_category().message(errno),
                              advice_on(Trouble::unreadable_file)));
  }
  std::string text = decode_text(bytes);
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
    const bool stray = std::ranges::count_if(text, is_control_code) * 100 < std::ssize(text) + 200;
    if (!stray) {
      return refuse("is not a text file; save it as plain text, in UTF-8");
    }
    diagnostics.error(place_in(text, nul, file),
                      "there is an invisible NUL character here, so the file is not read; delete "
                      "it, or save the file again as plain text");
    return std::nullopt;
  }
  warn_unless_unicode(bytes, file, diagnostics);
  return text;
}

}  // namespace vitrine::config
