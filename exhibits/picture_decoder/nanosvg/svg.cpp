#include <cstdio>
#include <span>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#define NANOSVG_ALL_COLOR_KEYWORDS
#define NANOSVG_IMPLEMENTATION
#include <nanosvg.h>

#include "exhibits/picture_decoder/drawing.hpp"
#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

namespace vitrine::exhibits::decoder {
namespace {

glm::dvec4 color_of(unsigned word, float opacity) {
  return glm::dvec4(word & 255U, word >> 8U & 255U, word >> 16U & 255U,
                    static_cast<float>(word >> 24U) * opacity) /
         255.0;
}

/// False if there is nothing to paint with.
bool take_up(cairo_t* canvas, const NSVGpaint& paint, float opacity) {
  if (paint.type == NSVG_PAINT_COLOR) {
    const glm::dvec4 color = color_of(paint.color, opacity);
    cairo_set_source_rgba(canvas, color.r, color.g, color.b, color.a);
    return true;
  }
  if (paint.type != NSVG_PAINT_LINEAR_GRADIENT && paint.type != NSVG_PAINT_RADIAL_GRADIENT) {
    return false;
  }
  const NSVGgradient& gradient = *paint.gradient;
  const std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)> pattern(
      paint.type == NSVG_PAINT_LINEAR_GRADIENT ? cairo_pattern_create_linear(0, 0, 0, 1)
                                               : cairo_pattern_create_radial(0, 0, 0, 0, 0, 1),
      cairo_pattern_destroy);
  for (const NSVGgradientStop& stop : std::span(+gradient.stops, gradient.nstops)) {
    const glm::dvec4 color = color_of(stop.color, opacity);
    cairo_pattern_add_color_stop_rgba(pattern.get(), stop.offset, color.r, color.g, color.b,
                                      color.a);
  }
  const auto& m = gradient.xform;
  const cairo_matrix_t to_gradient{m[0], m[1], m[2], m[3], m[4], m[5]};
  cairo_pattern_set_matrix(pattern.get(), &to_gradient);
  cairo_pattern_set_extend(pattern.get(), gradient.spread == NSVG_SPREAD_PAD ? CAIRO_EXTEND_PAD
                                          : gradient.spread == NSVG_SPREAD_REPEAT
                                              ? CAIRO_EXTEND_REPEAT
                                              : CAIRO_EXTEND_REFLECT);
  if (cairo_pattern_status(pattern.get()) != CAIRO_STATUS_SUCCESS) {
    return false;  // it has no extent
  }
  cairo_set_source(canvas, pattern.get());
  return true;
}

void trace(cairo_t* canvas, const NSVGshape& shape) {
  cairo_set_fill_rule(canvas, shape.fillRule == NSVG_FILLRULE_EVENODD ? CAIRO_FILL_RULE_EVEN_ODD
                                                                      : CAIRO_FILL_RULE_WINDING);
  for (const NSVGpath* path = shape.paths; path != nullptr; path = path->next) {
    cairo_move_to(canvas, path->pts[0], path->pts[1]);
    for (int point = 1; point + 2 < path->npts; point += 3) {
      const float* p = path->pts + std::ptrdiff_t{2} * point;
      cairo_curve_to(canvas, p[0], p[1], p[2], p[3], p[4], p[5]);
    }
    if (path->closed != 0) {
      cairo_close_path(canvas);
    }
  }
}

void draw_shape(cairo_t* canvas, const NSVGshape& shape) {
  trace(canvas, shape);
  if (take_up(canvas, shape.fill, shape.opacity)) {
    cairo_fill_preserve(canvas);
  }
  if (take_up(canvas, shape.stroke, shape.opacity)) {
    const std::vector<double> dashes(shape.strokeDashArray,
                                     shape.strokeDashArray + shape.strokeDashCount);
    cairo_set_dash(canvas, dashes.data(), shape.strokeDashCount, shape.strokeDashOffset);
    cairo_set_line_width(canvas, shape.strokeWidth);
    // Both libraries number these alike.
    cairo_set_line_cap(canvas, static_cast<cairo_line_cap_t>(shape.strokeLineCap));
    cairo_set_line_join(canvas, static_cast<cairo_line_join_t>(shape.strokeLineJoin));
    cairo_set_miter_limit(canvas, shape.miterLimit);
    cairo_stroke(canvas);
  }
  cairo_new_path(canvas);
}

/// The frame's corners begin with the picture's top left, and go clockwise.
void draw_picture(cairo_t* canvas, cairo_surface_t* picture, const NSVGshape& frame) {
  constexpr int numbers_to_a_side = 6;
  const std::span<const float> numbers(frame.paths->pts, std::size_t{2} * frame.paths->npts);
  if (numbers.size() < std::size_t{4} * numbers_to_a_side) {
    return;
  }
  const auto corner = [&](int number) {
    const int at = number * numbers_to_a_side;
    return glm::dvec2(numbers[at], numbers[at + 1]);
  };
  const glm::dvec2 across =
      (corner(1) - corner(0)) / static_cast<double>(cairo_image_surface_get_width(picture));
  const glm::dvec2 down =
      (corner(3) - corner(0)) / static_cast<double>(cairo_image_surface_get_height(picture));
  cairo_matrix_t to_picture{across.x, across.y, down.x, down.y, corner(0).x, corner(0).y};
  if (cairo_matrix_invert(&to_picture) != CAIRO_STATUS_SUCCESS) {
    return;  // it has no area
  }
  cairo_save(canvas);
  trace(canvas, frame);
  cairo_clip(canvas);
  cairo_set_source_surface(canvas, picture, 0, 0);
  cairo_pattern_set_matrix(cairo_get_source(canvas), &to_picture);
  cairo_pattern_set_extend(cairo_get_source(canvas), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha(canvas, frame.opacity);
  cairo_restore(canvas);
}

void draw_shapes(cairo_t* canvas, const NSVGimage& image, const EmbeddedPictures& pictures) {
  auto picture = pictures.begin();
  for (const NSVGshape* shape = image.shapes; shape != nullptr; shape = shape->next) {
    const std::string_view id = shape->id;
    if (id == order::save) {
      cairo_save(canvas);
    } else if (id == order::restore) {
      cairo_restore(canvas);
    } else if (id == order::outline) {
      trace(canvas, *shape);
    } else if (id == order::clip) {
      cairo_clip(canvas);
    } else if (id == order::layer) {
      cairo_push_group(canvas);
    } else if (id == order::blend) {
      cairo_pop_group_to_source(canvas);
      cairo_paint_with_alpha(canvas, shape->opacity);
    } else if (id == order::picture && picture != pictures.end()) {
      draw_picture(canvas, (picture++)->get(), *shape);
    } else {
      draw_shape(canvas, *shape);
    }
  }
}

struct PlainSvg {
  std::string text;
  EmbeddedPictures pictures;
};

PlainSvg plain_svg_of(const PictureInput& input, Omissions& omissions) {
  const std::shared_ptr<GBytes> content = input.content();
  std::size_t length = 0;
  const void* bytes = g_bytes_get_data(content.get(), &length);
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer(bytes, length, pugi::parse_default | pugi::parse_ws_pcdata);
      !parsed) {
    input.fail(parsed.description());
  }
  const pugi::xml_node svg = document.child("svg");
  if (svg.empty()) {
    input.fail("it does not begin with <svg>");
  }
  apply_styles(svg, omissions);
  expand_uses(svg);
  outline_texts(svg, omissions);
  flatten_viewports(svg, omissions);
  order_layers(svg, omissions);
  remove_the_rest(svg, omissions);
  EmbeddedPictures pictures = order_pictures(svg, omissions);
  std::ostringstream plain;
  svg.print(plain, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return {std::move(plain).str(), std::move(pictures)};
}

}  // namespace

Drawing parse_svg(const PictureInput& input) {
  Omissions omissions;
  PlainSvg plain = plain_svg_of(input, omissions);
  const std::shared_ptr<NSVGimage> image(nsvgParse(plain.text.data(), "px", 96), nsvgDelete);
  if (!image) {
    throw std::bad_alloc();
  }
  Drawing drawing{{image->width, image->height}};
  drawing.draw = [image, pictures = std::move(plain.pictures)](cairo_t* canvas) {
    draw_shapes(canvas, *image, pictures);
  };
  if (!omissions.empty()) {
    drawing.warnings.push_back(
        fmt::format("on Windows it is drawn without: {}; save it as a PDF or a PNG",
                    fmt::join(omissions, ", ")));
  }
  return drawing;
}

}  // namespace vitrine::exhibits::decoder
