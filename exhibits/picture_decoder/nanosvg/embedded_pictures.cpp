#include <cstring>
#include <new>

#include <fmt/core.h>

#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"
#include "exhibits/picture_decoder/raster.hpp"

namespace vitrine::exhibits::decoder {
namespace {

std::shared_ptr<cairo_surface_t> surface_from_base64(const char* text) {
  std::size_t length = 0;
  const std::unique_ptr<guchar, void (*)(void*)> bytes(g_base64_decode(text, &length), g_free);
  std::vector<std::string> unheeded;
  const vips::VImage rgba =
      as_srgb(vips::VImage::new_from_buffer(bytes.get(), length, ""), true, unheeded);
  const vips::VImage scaled = rgba.premultiply().cast(VIPS_FORMAT_UCHAR);
  const vips::VImage words = vips::VImage::bandjoin({scaled[2], scaled[1], scaled[0], scaled[3]});

  std::shared_ptr<cairo_surface_t> surface(
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, words.width(), words.height()),
      cairo_surface_destroy);
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<void, void (*)(void*)> pixels(words.write_to_memory(&length), g_free);
  std::memcpy(cairo_image_surface_get_data(surface.get()), pixels.get(), length);
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace

EmbeddedPictures order_pictures(pugi::xml_node svg, Omissions& omissions) {
  EmbeddedPictures pictures;
  for (const pugi::xpath_node& found : svg.select_nodes("//image[not(ancestor::defs)]")) {
    pugi::xml_node image = found.node();
    const std::string_view link =
        image.attribute("href").as_string(image.attribute("xlink:href").value());
    const std::string_view kind = link.substr(0, link.find(',') + 1);
    if (!link.starts_with("data:")) {
      continue;  // drawing.cpp warns of links
    }
    if (kind != "data:image/png;base64," && kind != "data:image/jpeg;base64," &&
        kind != "data:image/jpg;base64,") {
      omissions.emplace("pictures other than embedded PNGs and JPEGs");
      continue;
    }
    pictures.push_back(surface_from_base64(link.data() + kind.size()));
    const int width = cairo_image_surface_get_width(pictures.back().get());
    const int height = cairo_image_surface_get_height(pictures.back().get());
    set_attribute(image, "transform", fitting_transform(image, {0, 0, width, height}));
    set_attribute(image, "id", order::picture);
    set_attribute(image, "d", fmt::format("M0 0H{}V{}H0Z", width, height));
    image.remove_attribute("href");
    image.remove_attribute("xlink:href");
    image.set_name("path");
  }
  return pictures;
}

}  // namespace vitrine::exhibits::decoder
