#include "exhibits/picture_decoder/raster.hpp"

#include <string_view>

#include "exhibits/picture_decoder/tiff_layout.hpp"

namespace vitrine::exhibits::decoder {
namespace {

using vips::VImage;

bool is_heif(const PictureInput& input) {
  return input.format == "HEIC" || input.format == "AVIF";
}

/// `is_turned` makes a picture that can be read in any order, by way of memory or a temporary file.
vips::VOption* load_options(bool is_turned = false) {
  return VImage::option()
      ->set("access", is_turned ? VIPS_ACCESS_RANDOM : VIPS_ACCESS_SEQUENTIAL)
      ->set("fail_on", VIPS_FAIL_ON_ERROR);
}

VImage load(const PictureInput& input, vips::VOption* options) {
  if (input.format == "TIFF") {
    return VImage::tiffload_source(input.source(), options);
  }
  if (input.format == "JPEG 2000") {
    return VImage::jp2kload_source(input.source(), options);
  }
  if (input.format == "GIF") {
    return VImage::gifload_source(input.source(), options);
  }
  return input.format == "PNG" ? VImage::pngload_source(input.source(), options)
                               : VImage::jpegload_source(input.source(), options);
}

/// How often `size` can be halved, up to `most` times, and still hold `wanted`.
int halvings_for(glm::ivec2 size, glm::ivec2 wanted, int most) {
  int count = 0;
  while (count < most && glm::all(glm::greaterThanEqual(size >> (count + 1), wanted))) {
    ++count;
  }
  return count;
}

Raster open_tiff_level(const PictureInput& input, const VImage& header, glm::ivec2 wanted,
                       bool is_turned) {
  const TiffLayout layout = tiff_layout(input);
  TiffLayout::Level best = layout.levels.front();
  for (const TiffLayout::Level& level : layout.levels) {
    if (level.size.x < best.size.x && glm::all(glm::greaterThanEqual(level.size, wanted))) {
      best = level;
    }
  }
  VImage image =
      load(input, load_options(is_turned)->set("page", best.page)->set("subifd", best.subifd));
  if (layout.masks > 0 && layout.masks < image.bands()) {
    image = image.extract_band(0, VImage::option()->set("n", image.bands() - layout.masks));
  }
  // A pyramid may state these for its first level alone.
  image = image.copy();
  image.set(VIPS_META_ORIENTATION, vips_image_get_orientation(header.get_image()));
  if (header.get_typeof(VIPS_META_ICC_NAME) != 0) {
    std::size_t length = 0;
    const void* profile = header.get_blob(VIPS_META_ICC_NAME, &length);
    vips_image_set_blob_copy(image.get_image(), VIPS_META_ICC_NAME, profile, length);
  }
  Raster raster{.image = image};
  if (layout.has_more_pages) {
    raster.warnings.emplace_back(
        "only the first of its pages is shown; save each as a file of its own, or all as a PDF");
  }
  return raster;
}

/// The content of the first box of that type, or nothing.
std::string_view box_in(std::string_view boxes, std::string_view type) {
  while (boxes.size() >= 8) {
    std::size_t length = 0;
    for (const char byte : boxes.substr(0, 4)) {
      length = length << 8U | static_cast<std::uint8_t>(byte);
    }
    if (length < 8 || length > boxes.size()) {
      break;
    }
    if (boxes.substr(4, 4) == type) {
      return boxes.substr(8, length - 8);
    }
    boxes.remove_prefix(length);
  }
  return {};
}

/// OpenJPEG 2.5.0 gives up the profile only with the last of the pixels, which is too late.
VImage with_jp2_profile(const VImage& image, const PictureInput& input) {
  const std::shared_ptr<GBytes> content = input.content();
  std::size_t length = 0;
  const auto* bytes = static_cast<const char*>(g_bytes_get_data(content.get(), &length));
  const std::string_view colors = box_in(box_in({bytes, length}, "jp2h"), "colr");
  VImage marked = image.copy();
  if (colors.size() > 3 && (colors[0] == 2 || colors[0] == 3)) {
    const std::string_view profile = colors.substr(3);
    vips_image_set_blob_copy(marked.get_image(), VIPS_META_ICC_NAME, profile.data(),
                             profile.size());
  }
  return marked;
}

glm::ivec2 turned_as(const VImage& header, glm::ivec2 size) {
  return vips_image_get_orientation_swap(header.get_image()) != 0 ? glm::ivec2(size.y, size.x)
                                                                  : size;
}

}  // namespace

glm::ivec2 raster_size(const PictureInput& input) {
  if (is_heif(input)) {
    return heif_size(input);
  }
  const VImage header = load(input, load_options());
  return turned_as(header, {header.width(), header.height()});
}

Raster open_raster(const PictureInput& input, glm::ivec2 wanted) {
  if (is_heif(input)) {
    return open_heif(input);
  }
  const VImage header = load(input, load_options());
  const glm::ivec2 size(header.width(), header.height());
  const int pages = vips_image_get_n_pages(header.get_image());
  const bool is_turned = vips_image_get_orientation(header.get_image()) != 1;
  wanted = turned_as(header, wanted);
  Raster raster;
  if (input.format == "TIFF") {
    raster = open_tiff_level(input, header, wanted, is_turned);
  } else {
    vips::VOption* options = load_options(is_turned);
    if (input.format == "JPEG") {
      options->set("shrink", 1 << halvings_for(size, wanted, 3));
    } else if (input.format == "JPEG 2000") {
      options->set("page", halvings_for(size, wanted, pages - 1));
    } else if (input.format == "GIF" && pages > 1) {
      raster.warnings.emplace_back(
          "only the first frame of its animation is shown; save it as a video to have it play");
    }
    raster.image = load(input, options);
  }
  raster.image =
      input.format == "JPEG 2000" ? with_jp2_profile(raster.image, input) : raster.image.autorot();
  return raster;
}

}  // namespace vitrine::exhibits::decoder
