#pragma once

#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/picture_format.hpp"

// What is decoded whole and in this process: the usual formats, which must not wait for a decoder
// to start, and BMP and TGA, which libvips reads only through ImageMagick. They throw BadContent.
namespace vitrine::exhibits {

bool has_direct_codec(PictureFormat format);

PictureHeader direct_header(PictureFormat format, ByteView bytes);
glm::ivec2 upright_size(const PictureHeader& header);

/// Its warnings name no file.
LoadedPicture decode_directly(PictureFormat format, ByteView bytes, const PictureHeader& header,
                              render::PixelFormat pixel_format, int max_side);

}  // namespace vitrine::exhibits
