#pragma once

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/picture_format.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"

// The requests to vitrine-pictures, the decoder in exhibits/picture_decoder/. Each thread that asks
// keeps one such process. They throw DecoderError, and check no limit.
namespace vitrine::exhibits {

struct EncodedPicture {
  PictureFormat format = PictureFormat::tiff;
  std::filesystem::path file;
  ByteView bytes;  // if there is no file
  int page = 0;
};

PictureFacts decoded_facts(const EncodedPicture& picture);

/// Gives `sink` the rows at `size`, which for a raster is at most its own. Returns the warnings. A
/// profile applies only to a file, since bytes are a texture's. The sink may throw, to stop.
std::vector<std::string> decode_rows(const EncodedPicture& picture, const PictureFacts& facts,
                                     glm::ivec2 size, render::PixelFormat format,
                                     const RowSink& sink);

/// The pixels from `corner` on, of a drawing that is stretched to `size`.
LoadedPicture draw_region(const EncodedPicture& picture, glm::ivec2 size, glm::ivec2 corner,
                          glm::ivec2 extent);

}  // namespace vitrine::exhibits
