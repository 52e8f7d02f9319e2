#include "exhibits/surface/drawing/axes.hpp"

#include <algorithm>

#include "exhibits/maths/analysis/ticks.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float tick_length = 0.06F;

/// `corner` is a point of the edge, and `outward` leads from the edge to its labels.
void draw_ruler(const Pen& pen, int axis, glm::dvec3 corner, const glm::vec3& outward) {
  const PlotFrame& frame = pen.frame();
  const maths::Range range = frame.box().along(axis);
  const auto at = [&](double value) {
    corner[axis] = value;
    return frame.position(corner);
  };
  const glm::vec4 ink = pen.palette().quiet_ink;
  const float length = glm::distance(at(range.min), at(range.max));
  pen.segment(at(range.min), at(range.max), fine_line, ink);
  std::size_t longest = 1;
  const std::vector<maths::Tick> ticks = maths::nice_ticks(range, length > 1.2F ? 5 : 2);
  for (const maths::Tick& tick : ticks) {
    longest = std::max(longest, tick.label.size() - (tick.value < 0 ? 2 : 0));
  }
  const float em = frame.text_size_at(at(range.min));
  const float reach = tick_length + em * (0.6F + 0.28F * static_cast<float>(longest));
  // Only the bottom of a well is sure to be dark enough for bare lettering.
  const auto write = [&](const glm::vec3& where, const TextRun& text) {
    if (frame.in_well() && axis != 2 && !frame.is_map()) {
      pen.label(where, {text});
    } else {
      pen.tag(where, {text}, 0, 0);
    }
  };
  for (const maths::Tick& tick : ticks) {
    pen.segment(at(tick.value), at(tick.value) + tick_length * outward, fine_line, ink);
    // At the foot of z, the label of y is in the way.
    if (axis != 2 || glm::distance(at(tick.value), at(range.min)) > 0.5F * em) {
      write(at(tick.value) + reach * outward, {tick.label, {}});
    }
  }
  const glm::vec3 onward = glm::normalize(at(range.max) - at(range.min));
  const glm::vec3 name_at = axis == 2 || frame.is_map()
                                ? at(range.max) + 1.6F * em * onward
                                : at((range.min + range.max) / 2) + (reach + 2.1F * em) * outward;
  write(name_at, {axis_names[axis], {.face = Typeface::serif, .italic = true, .scale = 1.4F}});
}

}  // namespace

void draw_axes(const Pen& pen) {
  const maths::Region& box = pen.frame().box();
  maths::Curves grid;
  for (int axis = 0; axis < 2; ++axis) {
    std::vector<maths::Tick> ticks = maths::nice_ticks(box.along(axis));
    ticks.insert(ticks.end(), {{box.min[axis]}, {box.max[axis]}});
    for (const maths::Tick& tick : ticks) {
      maths::Polyline line{box.min, {box.max.x, box.max.y, box.min.z}};
      line[0][axis] = line[1][axis] = tick.value;
      grid.lines.push_back(std::move(line));
    }
  }
  if (pen.frame().is_map()) {
    draw_ruler(pen, 0, box.min, {0, -1, 0});
    draw_ruler(pen, 1, box.min, {-1, 0, 0});
    return;
  }
  pen.curves(grid, 0.003F, glm::mix(pen.palette().rule, pen.palette().quiet_ink, 0.25F));
  const glm::dvec3 nearest(box.max.x, box.max.y, box.min.z);
  draw_ruler(pen, 0, nearest, {0, 1, 0});
  draw_ruler(pen, 1, nearest, {1, 0, 0});
  draw_ruler(pen, 2, {box.max.x, box.min.y, 0}, {0.47F, -0.88F, 0});
}

}  // namespace vitrine::exhibits
