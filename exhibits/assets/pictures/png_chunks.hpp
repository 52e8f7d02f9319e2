#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

struct PngChunk {
  std::string_view type;
  ByteView data;                          // which follows the type
  std::optional<std::uint32_t> checksum;  // absent if the chunk is cut short
};

inline std::uint32_t png_number(ByteView bytes) {
  return std::uint32_t{bytes[0]} << 24U | std::uint32_t{bytes[1]} << 16U |
         std::uint32_t{bytes[2]} << 8U | bytes[3];
}

/// Calls `visit` with each chunk of a PNG, until that returns false.
template <typename Visit>
void for_each_png_chunk(ByteView png, const Visit& visit) {
  for (std::size_t at = 8; at + 12 <= png.size();) {
    const ByteView rest = png.subspan(at + 8);
    PngChunk chunk{as_text(png.subspan(at + 4, 4)),
                   rest.first(std::min<std::size_t>(png_number(png.subspan(at)), rest.size()))};
    if (chunk.data.size() + 4 <= rest.size()) {
      chunk.checksum = png_number(rest.subspan(chunk.data.size()));
    }
    if (!visit(chunk)) {
      return;
    }
    at += 12 + chunk.data.size();
  }
}

}  // namespace vitrine::exhibits
