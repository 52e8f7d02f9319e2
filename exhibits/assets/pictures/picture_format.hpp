#pragma once

#include <optional>
#include <string_view>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

enum class PictureFormat { jpeg, png, webp, bitmap, tiff, heic, avif, jpeg2000, gif, svg, pdf };

/// By the start of a file.
std::optional<PictureFormat> picture_format(ByteView start);

/// As messages and the decoder know it.
std::string_view name_of(PictureFormat format);

/// As much of a picture's file as usually holds its header. Throws AssetError.
Bytes read_picture_start(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
