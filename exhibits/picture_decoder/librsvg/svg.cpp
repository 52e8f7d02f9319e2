#include <librsvg/rsvg.h>

#include "exhibits/picture_decoder/drawing.hpp"

namespace vitrine::exhibits::decoder {
namespace {

glm::dvec2 svg_size(RsvgHandle* svg) {
  glm::dvec2 size(0);
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.x, &size.y) != 0) {
    return size;
  }
  gboolean has_view_box = 0;
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box,
                                       &box);
  if (has_view_box != 0) {
    return {box.width, box.height};
  }
  const RsvgRectangle as_in_a_browser{0, 0, 300, 150};
  rsvg_handle_get_geometry_for_layer(svg, nullptr, &as_in_a_browser, &box, nullptr, nullptr);
  return {box.x + box.width, box.y + box.height};
}

}  // namespace

Drawing parse_svg(const PictureInput& input) {
  const std::shared_ptr<GBytes> content = input.content();
  std::size_t length = 0;
  const void* bytes = g_bytes_get_data(content.get(), &length);
  GError* error = nullptr;
  RsvgHandle* opened = rsvg_handle_new_from_data(static_cast<const guint8*>(bytes), length, &error);
  input.check(error);
  const std::shared_ptr<RsvgHandle> svg(opened, g_object_unref);
  rsvg_handle_set_dpi(opened, 96);
  Drawing drawing{svg_size(opened)};
  drawing.draw = [svg, &input, size = drawing.size](cairo_t* canvas) {
    const RsvgRectangle viewport{0, 0, size.x, size.y};
    GError* failure = nullptr;
    rsvg_handle_render_document(svg.get(), canvas, &viewport, &failure);
    input.check(failure);
  };
  return drawing;
}

}  // namespace vitrine::exhibits::decoder
