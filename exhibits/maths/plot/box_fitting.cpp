#include "exhibits/maths/plot/box_fitting.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// A field is seen round the other objects as well as in them. Points get no margin, or dragging
/// one against a wall would push the wall away.
Region wanted_by_objects(const ReadPlot& plot, const std::vector<ObjectMemory>& memories,
                         bool planar) {
  const bool has_field = std::ranges::count(plot.objects, Nature::field, &ReadObject::nature) > 0;
  Region wanted = nowhere();
  bool has_shapes = false;
  for (std::size_t i = 0; i < memories.size(); ++i) {
    const ObjectKind kind = plot.objects[i].result.kind;
    Region reach = memories[i].reach.value_or(nowhere());
    const bool is_shape = !is_made_of_points(kind) && reach.min.x <= reach.max.x;
    if (has_field && is_shape && kind != ObjectKind::field) {
      reach = enlarged(reach, 0.1);
    }
    has_shapes = has_shapes || is_shape;
    wanted = united(united(wanted, reach), plot.objects[i].room);
  }
  const glm::dvec3 usual(usual_extent.max, usual_extent.max, planar ? 0 : usual_extent.max);
  return has_field && !has_shapes ? united(wanted, {-usual, usual}) : wanted;
}

/// With the origin if that is near, with `room` either side if it is flat, and with round ends.
Range tidy_range(Range range, double widest, double flat, double room) {
  if (range.min > range.max) {
    return usual_extent;
  }
  const double near = std::max({widest, range.max - range.min, 1.0});
  range = {range.min < near ? std::min(range.min, 0.0) : range.min,
           range.max > -near ? std::max(range.max, 0.0) : range.max};
  const double offset = std::abs(range.min);
  if (range.max - range.min <= std::max(flat, 1e-9 * offset)) {
    range = {range.min - std::max(room, 1e-3 * offset), range.max + std::max(room, 1e-3 * offset)};
  }
  return range;
}

Range rounded_range(const Range& range, const std::optional<Range>& least) {
  const double step = nice_step(range.max - range.min, 16);
  Range round{std::floor(range.min / step + 1e-12) * step,
              std::ceil(range.max / step - 1e-12) * step};
  if (least) {
    round = {range.min >= least->min ? least->min : round.min,
             range.max <= least->max ? least->max : round.max};
  }
  return round;
}

}  // namespace

Region fit_box(const ReadPlot& plot, bool planar, std::vector<ObjectMemory>& memories,
               JobSystem& jobs) {
  const Region limits = limits_of(plot.ranges);
  jobs.for_each(memories.size(), [&](std::size_t i) {
    if (!memories[i].reach) {
      memories[i].reach = plot.objects[i].figure->reach(limits);
    }
  });
  const std::optional<Region>& least = plot.state.least_box;
  Region wanted = wanted_by_objects(plot, memories, planar);
  if (plot.description.lone_formula && memories.size() == 1) {
    return narrowed_to(united(wanted, least.value_or(wanted)), limits);
  }
  Region box = limits;
  double widest = std::max({wanted.size().x, wanted.size().y, wanted.size().z, 0.0});
  const auto fit_axis = [&](int axis, double flat) {
    const double room = widest > 0 ? widest / (planar && axis == 2 ? 4 : 2) : usual_extent.max;
    const Range range = rounded_range(tidy_range(wanted.along(axis), widest, flat, room),
                                      least ? std::optional(least->along(axis)) : std::nullopt);
    box.min[axis] = range.min;
    box.max[axis] = range.max;
  };
  for (int axis = 0; axis < 2; ++axis) {
    if (std::isinf(limits.min[axis])) {
      fit_axis(axis, std::max({0.05 * wanted.size().x, 0.05 * wanted.size().y, 0.002 * widest}));
    }
  }
  // One range for all that misses the graphs altogether was meant for x and y.
  const bool z_is_implied = !plot.description.range.contains("z");
  if (!z_is_implied && !std::isinf(limits.min.z)) {
    return box;
  }
  const Region floor{{box.min.x, box.min.y, -1e30}, {box.max.x, box.max.y, 1e30}};
  bool has_relief = false;
  for (std::size_t i = 0; i < memories.size(); ++i) {
    ObjectMemory& memory = memories[i];
    if (!same_region(memory.floor.value_or(nowhere()), floor)) {
      memory.floor = floor;
      memory.heights = plot.objects[i].figure->heights(floor);
    }
    const Range heights = memory.heights.value_or(Range{infinity, -infinity});
    wanted.min.z = std::min(wanted.min.z, heights.min);
    wanted.max.z = std::max(wanted.max.z, heights.max);
    has_relief = has_relief || heights.min < heights.max;
  }
  const bool misses =
      wanted.min.z < wanted.max.z && (wanted.min.z >= limits.max.z || wanted.max.z <= limits.min.z);
  if (planar) {
    wanted.min.z = wanted.max.z = 0;
  }
  if (std::isinf(limits.min.z) || misses || planar) {
    widest = std::max(box.size().x, box.size().y);
    fit_axis(2, has_relief ? 0 : 0.05 * widest);
  }
  return box;
}

}  // namespace vitrine::exhibits::maths
