#include "exhibits/assets/pictures/jpeg_writer.hpp"

#include <memory>
#include <stdexcept>
#include <vector>

#include <turbojpeg.h>

namespace vitrine::exhibits {

std::string encode_jpeg(const render::Image& image, const JpegOptions& options) {
  const int flags =
      TJFLAG_NOREALLOC | TJFLAG_ACCURATEDCT | (options.progressive ? TJFLAG_PROGRESSIVE : 0);
  const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
  auto size = tjBufSize(image.width, image.height, TJSAMP_444);
  std::vector<unsigned char> bytes(size);
  unsigned char* start = bytes.data();
  if (!encoder || tjCompress2(encoder.get(), image.pixels.data(), image.width, 0, image.height,
                              TJPF_RGBA, &start, &size, TJSAMP_444, options.quality, flags) != 0) {
    throw std::runtime_error(std::string("a JPEG cannot be made: ") +
                             tjGetErrorStr2(encoder.get()));
  }
  return {start, start + size};
}

}  // namespace vitrine::exhibits
