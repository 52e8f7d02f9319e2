#include "exhibits/surface/view/plot_points.hpp"

#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

int longest_axis(const glm::vec3& direction) {
  const glm::vec3 size = glm::abs(direction);
  return size.z >= size.x && size.z >= size.y ? 2 : size.x >= size.y ? 0 : 1;
}

/// At round coordinates, within the box.
std::optional<glm::dvec3> place_under(const pointers::Ray& ray, glm::dvec3 point, int held_axis,
                                      const PlotFrame& frame) {
  const float distance = (frame.position(point) - ray.origin)[held_axis] / ray.direction[held_axis];
  if (!std::isfinite(distance) || distance <= 0) {
    return std::nullopt;
  }
  const glm::dvec3 met = frame.point_at(ray.at(distance));
  for (const int axis : {(held_axis + 1) % 3, (held_axis + 2) % 3}) {
    const double per_unit = 1 / maths::nice_step(frame.box().size()[axis], 50);
    point[axis] = glm::clamp(std::round(met[axis] * per_unit) / per_unit + 0.0,
                             frame.box().min[axis], frame.box().max[axis]);
  }
  return point;
}

}  // namespace

void PlotPoints::show(const Drawing& drawing) {
  std::map<std::string, Point> needed;
  for (const maths::ObjectResult& object : drawing.plot.objects) {
    if (!object.draggable || object.hidden || !object.point ||
        !std::isfinite(glm::length(*object.point))) {
      continue;
    }
    Point& point = needed[object.id] = std::move(points_[object.id]);
    if (!point.handle) {
      point.handle = std::make_unique<DragPoint>(site_);
      // A halo round the object's own dot.
      point.handle->node().parts = {
          {render::share(render::sphere_mesh(0.075F)),
           render::share(render::Material{.shading = render::Shading::unlit,
                                          .base_color = render::srgb(render::accent_rgb, 0.35F),
                                          .alpha_mode = render::AlphaMode::blend})}};
    }
    point.at = *object.point;
    point.planar = object.planar;
    point.handle->move_to(drawing.frame.position(point.at));
  }
  points_ = std::move(needed);
}

std::optional<std::pair<std::string, glm::dvec3>> PlotPoints::dragged(
    const pointers::PointerEvent& event, const PlotFrame& frame) {
  for (auto& [id, point] : points_) {
    if (event.action == pointers::PointerAction::press &&
        event.target() == point.handle->id().packed()) {
      point.held_axis.reset();
    }
    if (const std::optional<pointers::Ray> ray = point.handle->pulled(event)) {
      const int axis = point.held_axis.value_or(point.planar ? 2 : longest_axis(ray->direction));
      point.held_axis = axis;
      if (const std::optional<glm::dvec3> place = place_under(*ray, point.at, axis, frame)) {
        return std::pair(id, *place);
      }
    }
  }
  return std::nullopt;
}

std::map<std::string, glm::vec3> PlotPoints::positions() const {
  std::map<std::string, glm::vec3> found;
  for (const auto& [id, point] : points_) {
    found[id] = site_.tree.world_from(point.handle->id())[3];
  }
  return found;
}

}  // namespace vitrine::exhibits
