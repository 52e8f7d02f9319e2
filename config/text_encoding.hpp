#pragma once

#include <string_view>

namespace vitrine::config {

/// Single bytes are UTF-8 wherever they can be, and else Windows-1252.
enum class Encoding { single_bytes, utf16_little_endian, utf16_big_endian };

/// The one in which `decode_text` reads these bytes.
Encoding encoding_of(std::string_view bytes);

}  // namespace vitrine::config
