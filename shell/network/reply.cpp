#include "shell/network/reply.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "shell/network/shelf.hpp"

namespace vitrine::shell::network {
namespace {

struct MediaType {
  std::string_view extension;
  std::string_view name = "application/octet-stream";
  bool compressible = false;
};

MediaType media_type_of(std::string_view name) {
  constexpr auto types = std::to_array<MediaType>({
      {".html", "text/html; charset=utf-8", true},
      {".css", "text/css; charset=utf-8", true},
      {".js", "text/javascript; charset=utf-8", true},
      {".txt", "text/plain; charset=utf-8", true},
      {".vtt", "text/vtt; charset=utf-8", true},
      {".json", "application/json", true},
      {".wasm", "application/wasm", true},
      {".svg", "image/svg+xml", true},
      {".glb", "model/gltf-binary", true},
      {".webp", "image/webp"},
      {".jpg", "image/jpeg"},
      {".woff2", "font/woff2"},
      {".mp4", "video/mp4"},
      {".webm", "video/webm"},
      {".m4a", "audio/mp4"},
      {".mp3", "audio/mpeg"},
      {".vitrine", "application/zip"},
  });
  const auto found = std::ranges::find_if(
      types, [&](const MediaType& type) { return name.ends_with(type.extension); });
  return found == types.end() ? MediaType() : *found;
}

std::optional<std::uintmax_t> whole_number(std::string_view text) {
  std::uintmax_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && stop == text.data() + text.size() ? std::optional(number)
                                                                   : std::nullopt;
}

struct ByteRange {
  std::uintmax_t start = 0;
  std::uintmax_t end = 0;
};

/// Nothing for several ranges or a malformed one, which HTTP answers with the whole file.
std::optional<ByteRange> range_in(std::string_view header, std::uintmax_t size) {
  constexpr std::string_view unit = "bytes=";
  const std::size_t dash = header.find('-');
  if (!header.starts_with(unit) || dash == std::string_view::npos) {
    return std::nullopt;
  }
  const auto first = whole_number(header.substr(unit.size(), dash - unit.size()));
  const auto last = whole_number(header.substr(dash + 1));
  if (dash == unit.size() && last) {
    return ByteRange{size - std::min(*last, size), size};
  }
  if (first && (dash + 1 == header.size() || (last && *last >= *first))) {
    return ByteRange{*first, last && *last < size ? *last + 1 : size};
  }
  return std::nullopt;
}

bool takes_gzip(std::string_view encodings) {
  const std::size_t start = encodings.find("gzip");
  if (start == std::string_view::npos) {
    return false;
  }
  const std::string_view entry = encodings.substr(start, encodings.find(',', start) - start);
  const bool weighs_nothing = entry.find('=') != std::string_view::npos &&
                              entry.find_first_of("123456789") == std::string_view::npos;
  return !weighs_nothing;
}

}  // namespace

std::string Reply::head(bool keep_alive) const {
  // The address holds the secret, so no page may name it to another site.
  return fmt::format(
      "HTTP/1.1 {} \r\n{}{}Connection: {}\r\nReferrer-Policy: no-referrer\r\n"
      "X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\n"
      "X-Robots-Tag: noindex\r\n\r\n",
      status, headers, status == 304 ? "" : fmt::format("Content-Length: {}\r\n", length),
      keep_alive ? "keep-alive" : "close");
}

Reply plain_reply(int status, std::string_view sentence) {
  return {.status = status,
          .headers = "Content-Type: text/plain; charset=utf-8\r\nCache-Control: no-store\r\n",
          .text = fmt::format("{}\n", sentence),
          .length = sentence.size() + 1};
}

Reply item_reply(const Request& request, std::string_view name, const ShelfItem& item) {
  const std::string tag = fmt::format("\"{}\"", item.tag);
  Reply reply{.headers = fmt::format(
                  "Content-Type: {}\r\nAccept-Ranges: bytes\r\nVary: Accept-Encoding\r\n{}\r\n",
                  media_type_of(name).name,
                  item.tag.empty() ? "Cache-Control: private, max-age=31536000, immutable"
                                   : "Cache-Control: private, no-cache\r\nETag: " + tag)};
  if (!item.tag.empty() && request.header("If-None-Match").find(tag) != std::string_view::npos) {
    reply.status = 304;
    return reply;
  }
  const std::string_view expected = request.header("If-Range");
  const std::optional<ByteRange> range = expected.empty() || expected == tag
                                             ? range_in(request.header("Range"), item.plain.size())
                                             : std::nullopt;
  if (range && range->start >= range->end) {
    reply = plain_reply(416, "That range lies beyond the end.");
    reply.headers += fmt::format("Content-Range: bytes */{}\r\n", item.plain.size());
    return reply;
  }
  const bool gzip =
      !range && item.gzipped.size() > 0 && takes_gzip(request.header("Accept-Encoding"));
  const Content& content = gzip ? item.gzipped : item.plain;
  reply.headers += gzip ? "Content-Encoding: gzip\r\n" : "";
  reply.length = content.size();
  if (range) {
    reply.status = 206;
    reply.start = range->start;
    reply.length = range->end - range->start;
    reply.headers += fmt::format("Content-Range: bytes {}-{}/{}\r\n", range->start, range->end - 1,
                                 content.size());
  }
  reply.file = content.file;
  if (content.file.empty()) {
    reply.text = content.text.substr(reply.start, reply.length);
  }
  return reply;
}

bool is_compressible(std::string_view name) {
  return media_type_of(name).compressible;
}

}  // namespace vitrine::shell::network
