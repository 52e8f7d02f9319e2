#include <memory>

#include <webp/decode.h>
#include <webp/demux.h>

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {
namespace {

constexpr const char* webp_damaged = "the WebP is cut short or damaged; copy or export it again";

Bytes webp_chunk(const WebPDemuxer* demuxer, const char* name) {
  WebPChunkIterator chunk;
  if (WebPDemuxGetChunk(demuxer, name, 1, &chunk) == 0) {
    return {};
  }
  Bytes bytes(chunk.chunk.bytes, chunk.chunk.bytes + chunk.chunk.size);
  WebPDemuxReleaseChunkIterator(&chunk);
  return bytes;
}

}  // namespace

PictureHeader webp_header(ByteView bytes) {
  const WebPData data{bytes.data(), bytes.size()};
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> demuxer(WebPDemux(&data),
                                                                     WebPDemuxDelete);
  if (!demuxer) {
    throw BadContent(webp_damaged);
  }
  return {glm::ivec2(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                     WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT)),
          webp_chunk(demuxer.get(), "EXIF"), webp_chunk(demuxer.get(), "ICCP")};
}

StoredPixels webp_pixels(ByteView bytes, const PictureHeader& header) {
  StoredPixels stored{blank_image(header.size)};
  Bytes& pixels = stored.image.pixels;
  if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), pixels.data(), pixels.size(),
                         header.size.x * 4) != nullptr) {
    return stored;
  }
  const WebPData data{bytes.data(), bytes.size()};
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> animation(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  std::uint8_t* frame = nullptr;
  int milliseconds = 0;
  if (!animation || WebPAnimDecoderGetNext(animation.get(), &frame, &milliseconds) == 0) {
    throw BadContent(webp_damaged);
  }
  std::memcpy(pixels.data(), frame, pixels.size());
  if (WebPAnimDecoderHasMoreFrames(animation.get()) != 0) {
    stored.left_out = animation_left_out;
  }
  return stored;
}

}  // namespace vitrine::exhibits
