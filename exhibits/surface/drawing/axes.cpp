#include "exhibits/surface/drawing/axes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// Metres.
constexpr float tick_length = 0.06F;
constexpr float grid_line = 0.003F;
constexpr float axis_overshoot = 0.24F;

/// A line across the box, along one axis.
struct AxisLine {
  const PlotFrame& frame;
  int axis = 0;
  glm::dvec3 through{0};

  maths::Range range() const { return frame.box().along(axis); }
  glm::vec3 at(double value) const {
    glm::dvec3 point = through;
    point[axis] = value;
    return frame.position(point);
  }
  glm::vec3 start() const { return at(range().min); }
  glm::vec3 end() const { return at(range().max); }
  std::vector<maths::Tick> ticks() const {
    return maths::nice_ticks(range(), glm::distance(start(), end()) > 1.2F ? 5 : 2);
  }
};

/// Against the sky of the dusk, lettering needs a ground of its own.
void write_on_axis(const Pen& pen, const AxisLine& line, const glm::vec3& where,
                   const TextRun& text) {
  if (pen.has_ground() || (line.frame.in_well() && line.axis != 2 && !line.frame.is_map())) {
    pen.label(where, {text});
  } else {
    pen.tag(where, {text}, 0);
  }
}

void name_axis(const Pen& pen, const AxisLine& line, const glm::vec3& where) {
  write_on_axis(pen, line, where, {fmt::format("${}$", axis_names[line.axis]), {.scale = 1.4F}});
}

/// How far from the axis the numbers stand.
float draw_ticks(const Pen& pen, const AxisLine& line, const glm::vec3& outward, float inward,
                 const std::optional<double>& left_out) {
  const std::vector<maths::Tick> ticks = line.ticks();
  std::size_t longest = 1;
  for (const maths::Tick& tick : ticks) {
    longest = std::max(longest, tick.label.size() - (tick.value < 0 ? 2 : 0));
  }
  const float em = line.frame.text_size_at(line.start());
  const float reach = tick_length - inward + em * (0.6F + 0.28F * static_cast<float>(longest));
  render::Mesh marks;
  for (const maths::Tick& tick : ticks) {
    const glm::vec3 at = line.at(tick.value) - inward * outward;
    render::append(marks,
                   render::tube_mesh(std::array{at, at + tick_length * outward}, fine_line, 4));
    if (!left_out || glm::distance(line.at(tick.value), line.at(*left_out)) > 0.5F * em) {
      write_on_axis(pen, line, line.at(tick.value) + reach * outward, {tick.label, {}});
      pen.sketch().labels.back().gives_way = true;
    }
  }
  pen.add(std::move(marks), pen.palette().quiet_ink);
  return reach;
}

/// `outward` leads from the edge to its labels.
void draw_ruler(const Pen& pen, const AxisLine& edge, const glm::vec3& outward) {
  pen.segment(edge.start(), edge.end(), fine_line, pen.palette().quiet_ink);
  // At the foot of z, the label of y is in the way.
  const float reach = draw_ticks(pen, edge, outward, 0,
                                 edge.axis == 2 ? std::optional(edge.range().min) : std::nullopt);
  const float em = edge.frame.text_size_at(edge.start());
  name_axis(pen, edge,
            edge.axis == 2 || edge.frame.is_map()
                ? edge.end() + 1.6F * em * glm::normalize(edge.end() - edge.start())
                : (edge.start() + edge.end()) / 2.0F + (reach + 2.1F * em) * outward);
}

/// Across the box, in the plane through `point` that is square to `normal`.
void draw_grid(const Pen& pen, int normal, const glm::dvec3& point, float strength) {
  const maths::Region& box = pen.frame().box();
  maths::Curves grid;
  for (const int axis : {(normal + 1) % 3, (normal + 2) % 3}) {
    std::vector<maths::Tick> ticks = maths::nice_ticks(box.along(axis));
    ticks.insert(ticks.end(), {{box.min[axis]}, {box.max[axis]}});
    for (const maths::Tick& tick : ticks) {
      maths::Polyline line{box.min, box.max};
      line[0][normal] = line[1][normal] = point[normal];
      line[0][axis] = line[1][axis] = tick.value;
      grid.lines.push_back(std::move(line));
    }
  }
  const Palette palette = pen.palette();
  // On white, pale lines would stand out where they cross a surface, so they are thin ink.
  const render::Material material =
      pen.has_ground() && pen.cards() == Theme::light
          ? render::Material{.shading = render::Shading::unlit,
                             .base_color = {glm::vec3(palette.ink), 0.3F * strength},
                             .alpha_mode = render::AlphaMode::blend}
          : render::Material{.shading = render::Shading::unlit,
                             .base_color = pen.has_ground()
                                               ? glm::mix(palette.ground, palette.rule, strength)
                                               : glm::mix(palette.rule, palette.quiet_ink,
                                                          normal == 2 ? 0.3F : 0.5F)};
  pen.sketch().parts.push_back(
      {render::share(curves_mesh(grid, pen.frame(), grid_line, 4)), render::share(material)});
}

/// Where the box does not hold the origin, they cross at the point of it that is nearest.
void draw_through_origin(const Pen& pen) {
  const PlotFrame& frame = pen.frame();
  const glm::dvec3 origin = glm::clamp(glm::dvec3(0), frame.box().min, frame.box().max);
  const bool is_map = frame.is_map();
  draw_grid(pen, 2, is_map ? frame.box().min : origin, 0.6F);
  const glm::vec3 down(0, 0, -1);
  const std::array outward{is_map ? glm::vec3(0, -1, 0) : down, is_map ? glm::vec3(-1, 0, 0) : down,
                           glm::vec3(0.47F, -0.88F, 0)};
  for (int axis = 0; axis < (is_map ? 2 : 3); ++axis) {
    const AxisLine line{frame, axis, origin};
    const glm::vec3 onward = glm::normalize(line.end() - line.start());
    const float length = glm::distance(line.start(), line.end()) + axis_overshoot;
    pen.add(arrow_mesh(length, 0.09F, fine_line, 10), pen.palette().quiet_ink,
            render::aligned_with(line.start(), onward));
    draw_ticks(pen, line, outward.at(axis), tick_length / 2,
               origin[axis] == 0 ? std::optional(0.0) : std::nullopt);
    name_axis(pen, line, line.end() + (axis_overshoot + frame.text_size_at(line.end())) * onward);
  }
}

}  // namespace

void draw_axes(const Pen& pen, AxesStyle style, int quarter) {
  const PlotFrame& frame = pen.frame();
  const maths::Region& box = frame.box();
  if (style == AxesStyle::origin) {
    draw_through_origin(pen);
    return;
  }
  if (frame.is_map()) {
    if (style == AxesStyle::box || pen.has_ground()) {
      draw_grid(pen, 2, box.min, 0.6F);
    }
    draw_ruler(pen, {frame, 0, box.min}, {0, -1, 0});
    draw_ruler(pen, {frame, 1, box.min}, {-1, 0, 0});
    return;
  }
  const glm::vec2 side(quarter % 2 == 0 ? 1 : -1, quarter < 2 ? 1 : -1);
  const auto corner = [&](float x, float y) {
    return glm::dvec3(x > 0 ? box.max.x : box.min.x, y > 0 ? box.max.y : box.min.y, box.min.z);
  };
  draw_grid(pen, 2, box.min, 1);
  for (int wall = 0; wall < 2 && style == AxesStyle::box; ++wall) {
    draw_grid(pen, wall, corner(-side.x, -side.y), 0.7F);
  }
  draw_ruler(pen, {frame, 0, corner(side.x, side.y)}, {0, side.y, 0});
  draw_ruler(pen, {frame, 1, corner(side.x, side.y)}, {side.x, 0, 0});
  const glm::vec2 leftward = side.x == side.y ? glm::vec2(0.47F, 0.88F) : glm::vec2(0.88F, 0.47F);
  draw_ruler(pen, {frame, 2, corner(side.y, -side.x)},
             {side.y * leftward.x, -side.x * leftward.y, 0});
}

void draw_backing(const Pen& pen) {
  pen.sketch().is_backed = true;
  const glm::vec2 size = glm::vec2(pen.frame().upright_size()) + 0.78F;
  pen.sketch().parts.insert(
      pen.sketch().parts.end(),
      {plate({0.07F, 0.07F, -0.04F}, size, 0.06F, pen.palette().ground),
       plate({0.07F, 0.07F, -0.045F}, size + 0.016F, 0.068F, pen.palette().rule)});
}

}  // namespace vitrine::exhibits
