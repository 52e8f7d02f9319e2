#include "exhibits/picture_decoder/drawing.hpp"

#include <cstring>
#include <stdexcept>
#include <string_view>

#include <fmt/core.h>
#include <poppler.h>

namespace vitrine::exhibits::decoder {
namespace {

/// Whether an element that would be drawn names something outside the file.
bool links_outward(std::string_view svg) {
  for (const std::string_view element : {"<image", "<use", "<feImage", "<xi:include"}) {
    for (std::size_t at = svg.find(element); at != std::string_view::npos;) {
      const std::size_t end = svg.find('>', at);
      const std::string_view tag = svg.substr(at, end - at);
      const std::size_t quote = tag.find_first_of("\"'", tag.find("href"));
      if (quote != std::string_view::npos && !tag.substr(quote + 1).starts_with('#') &&
          !tag.substr(quote + 1).starts_with("data:")) {
        return true;
      }
      at = svg.find(element, end);
    }
  }
  return false;
}

Drawing open_svg(const PictureInput& input) {
  Drawing drawing = parse_svg(input);
  const std::shared_ptr<GBytes> content = input.content();
  std::size_t length = 0;
  const void* bytes = g_bytes_get_data(content.get(), &length);
  if (links_outward({static_cast<const char*>(bytes), length})) {
    drawing.warnings.emplace_back(
        "it links to other files, which are never read; embed them in the SVG");
  }
  return drawing;
}

Drawing open_pdf(const PictureInput& input, int number) {
  GError* error = nullptr;
  PopplerDocument* opened = poppler_document_new_from_bytes(input.content().get(), nullptr, &error);
  if (g_error_matches(error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED) != 0) {
    g_error_free(error);
    throw std::runtime_error("the PDF needs a password; save a copy without one");
  }
  input.check(error);
  const std::shared_ptr<PopplerDocument> document(opened, g_object_unref);
  Drawing drawing{.pages = poppler_document_get_n_pages(opened)};
  PopplerPage* found =
      number >= 0 && number < drawing.pages ? poppler_document_get_page(opened, number) : nullptr;
  if (found == nullptr) {
    input.fail(fmt::format("it has no page {}", number + 1));
  }
  const std::shared_ptr<PopplerPage> page(found, g_object_unref);
  poppler_page_get_size(found, &drawing.size.x, &drawing.size.y);
  drawing.draw = [document, page](cairo_t* canvas) {
    poppler_page_render(page.get(), canvas);
    // The paper goes under the finished page, or blend modes would mix with it.
    cairo_set_operator(canvas, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_source_rgb(canvas, 1, 1, 1);
    cairo_paint(canvas);
  };
  return drawing;
}

/// From Cairo's premultiplied ARGB words.
void turn_to_rgba(std::vector<std::uint8_t>& pixels) {
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    std::uint32_t word = 0;
    std::memcpy(&word, &pixels[at], sizeof word);
    const std::uint32_t alpha = word >> 24U;
    for (std::uint32_t channel = 0; channel < 3; ++channel) {
      const std::uint32_t level = word >> (16 - 8 * channel) & 255U;
      pixels[at + channel] = static_cast<std::uint8_t>(
          alpha % 255 == 0 ? level : std::min((level * 255 + alpha / 2) / alpha, 255U));
    }
    pixels[at + 3] = static_cast<std::uint8_t>(alpha);
  }
}

}  // namespace

bool is_drawing(const PictureInput& input) {
  return input.format == "SVG" || input.format == "PDF";
}

Drawing open_drawing(const PictureInput& input, int page) {
  Drawing drawing = input.format == "SVG" ? open_svg(input) : open_pdf(input, page);
  if (const bool has_size = drawing.size.x > 0 && drawing.size.y > 0; !has_size) {
    input.fail("it has no size");
  }
  return drawing;
}

std::vector<std::uint8_t> drawn_pixels(const Drawing& drawing, glm::ivec2 size, glm::ivec2 corner,
                                       glm::ivec2 extent) {
  std::vector<std::uint8_t> pixels(std::size_t{4} * extent.x * extent.y);
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
      cairo_image_surface_create_for_data(pixels.data(), CAIRO_FORMAT_ARGB32, extent.x, extent.y,
                                          4 * extent.x),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> canvas(cairo_create(surface.get()),
                                                            cairo_destroy);
  cairo_translate(canvas.get(), -corner.x, -corner.y);
  cairo_scale(canvas.get(), size.x / drawing.size.x, size.y / drawing.size.y);
  drawing.draw(canvas.get());
  if (const cairo_status_t status = cairo_status(canvas.get()); status != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(
        fmt::format("it cannot be drawn ({})", cairo_status_to_string(status)));
  }
  cairo_surface_flush(surface.get());
  turn_to_rgba(pixels);
  return pixels;
}

}  // namespace vitrine::exhibits::decoder
