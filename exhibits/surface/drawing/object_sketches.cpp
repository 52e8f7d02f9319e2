#include "exhibits/surface/drawing/object_sketches.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/surface/drawing/rim.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// Metres.
constexpr float curve_radius = 0.019F;
constexpr float edge_radius = 0.0085F;
constexpr float hairline_radius = 0.0035F;
constexpr float dot_radius = 0.042F;
constexpr float vector_head = 0.15F;
constexpr float normal_arrow_length = 0.26F;

/// Light adds up, so a sheet looks far denser against the dark than against white.
float opacity_of(const maths::Tint& tint, const Pen& pen) {
  return pen.cards() == Theme::dark ? std::pow(tint.opacity, 1.6F) : tint.opacity;
}

/// A curve must stand out from the surfaces that it lies on: darker on white, and paler at dusk.
glm::vec4 curve_color(const maths::Tint& tint, const Pen& pen) {
  return text_color(render::srgb(tint.rgb), pen.cards());
}

/// One of many. They are one mesh, shaded here, so that their colours are those of the key.
void add_field_arrow(render::Mesh& field, const glm::vec3& from, const glm::vec3& along,
                     const glm::vec3& color) {
  const float length = glm::length(along);
  const float head = std::min(0.085F, 0.5F * length);
  const glm::mat4 placed = render::aligned_with(from, along);
  render::Mesh arrow = arrow_mesh(length, head, std::clamp(0.13F * head, 0.003F, 0.008F), 6);
  for (const glm::vec3& normal : arrow.normals) {
    const float light = glm::dot(glm::mat3(placed) * normal, glm::vec3(0.4F, 0.3F, 0.86F));
    arrow.colors.emplace_back(color * (0.85F + 0.25F * light), 1);
  }
  render::append(field, arrow, placed);
}

void draw_arrows(const std::vector<maths::PlotArrow>& arrows, const Pen& pen) {
  using enum maths::PlotArrow::Style;
  const PlotFrame& frame = pen.frame();
  render::Mesh many;
  for (const maths::PlotArrow& arrow : arrows) {
    const glm::vec3 from = frame.position(arrow.from);
    const glm::vec4 color = render::srgb(arrow.tint.rgb);
    const glm::vec3 along = arrow.style == normal ? normal_arrow_length * frame.normal(arrow.along)
                            : arrow.style == head
                                ? 0.9F * vector_head * frame.direction(arrow.along)
                                : frame.position(arrow.from + arrow.along) - from;
    const float length = glm::length(along);
    if (!std::isfinite(length) || length <= 1e-3F) {
      continue;
    }
    if (arrow.style == field) {
      add_field_arrow(many, from, along, color);
    } else if (arrow.style == head) {
      pen.add(arrow_mesh(length, 0.99F * length, 0, 12), curve_color(arrow.tint, pen),
              render::aligned_with(from - 0.4F * along, along));
    } else if (arrow.style == vector) {
      const float tip = std::min(vector_head, 0.45F * length);
      pen.add(arrow_mesh(length, tip, 0.11F * tip, 14), color, render::aligned_with(from, along));
    } else if (!frame.is_map() || std::abs(along.z) < 0.5F * length) {
      pen.add(arrow_mesh(length, 0.085F, 0.008F, 10), color, render::aligned_with(from, along));
    }
  }
  if (!many.indices.empty()) {
    pen.sketch().parts.push_back(
        {render::share(std::move(many)),
         render::share(render::Material{.shading = render::Shading::unlit})});
  }
}

void draw_stroke(const maths::PlotStroke& stroke, const Pen& pen) {
  constexpr std::array radii{hairline_radius, edge_radius, curve_radius};
  pen.curves({stroke.lines}, radii.at(static_cast<std::size_t>(stroke.weight)),
             stroke.weight == maths::PlotStroke::Weight::bold ? curve_color(stroke.tint, pen)
                                                              : render::srgb(stroke.tint.rgb));
}

}  // namespace

void draw_geometry(const maths::PlotGeometry& geometry, const Pen& pen) {
  const PlotFrame& frame = pen.frame();
  for (const maths::PlotSheet& sheet : geometry.sheets) {
    std::ranges::move(
        sheet_parts(sheet.mesh, frame, render::srgb(sheet.tint.rgb, opacity_of(sheet.tint, pen))),
        std::back_inserter(pen.sketch().parts));
  }
  for (const maths::PlotStroke& stroke : geometry.strokes) {
    draw_stroke(stroke, pen);
  }
  draw_arrows(geometry.arrows, pen);
  for (const maths::PlotDot& dot : geometry.dots) {
    pen.bead(frame.position(dot.at), dot_radius, render::srgb(dot.tint.rgb));
  }
  if (!geometry.particles.tracks.empty()) {
    pen.bead({}, 0.3F * dot_radius, render::srgb(geometry.particles.tint.rgb));
    pen.sketch().particle = std::move(pen.sketch().parts.back());
    pen.sketch().parts.pop_back();
  }
  for (const maths::PlotLabel& label : geometry.labels) {
    pen.tag(frame.position(label.at),
            {{label.text, {.scale = 1.3F, .color = render::srgb(label.tint.rgb)}}}, 1.3F);
  }
}

void draw_listed_surface(const maths::PlottedSurface& surface, const maths::Tint& tint,
                         const Pen& pen) {
  std::uint32_t back = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    back |= (((tint.rgb >> shift) & 0xFFU) * 13 / 16) << shift;
  }
  pen.sketch().parts = body_parts(surface.surface, {surface.mesh.mesh}, pen.frame(),
                                  {tint.rgb, back}, opacity_of(tint, pen));
  pen.curves(surface.mesh.curves, curve_radius, curve_color(tint, pen));
  pen.curves(rim_of(surface.mesh.mesh), 1.3F * hairline_radius, render::srgb(back));
}

}  // namespace vitrine::exhibits
