#include "shell/zoom/zoom_window.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::shell {

using exhibits::Zoom;

std::optional<glm::dvec2> plane_point(const glm::dmat4& world_from_plane,
                                      const pointers::Ray& ray) {
  const glm::dmat4 plane_from_world = glm::inverse(world_from_plane);
  const glm::dvec3 origin = plane_from_world * glm::dvec4(ray.origin, 1);
  const glm::dvec3 direction = plane_from_world * glm::dvec4(ray.direction, 0);
  if (origin.z >= 0 || direction.z <= 0) {
    return std::nullopt;
  }
  return glm::dvec2(origin - direction * (origin.z / direction.z));
}

std::optional<glm::dvec2> ZoomWindow::point_along(const pointers::Ray& ray) const {
  return plane_point(world_from_point, ray);
}

bool ZoomWindow::holds(glm::dvec2 point) const {
  return std::abs(point.x) <= 0.5 && std::abs(point.y) <= height / 2;
}

glm::dmat4 ZoomWindow::world_from_uv(const Zoom& zoom, double aspect) const {
  const glm::dvec3 scale(1 / zoom.width, 1 / (zoom.width * aspect), 1);
  return glm::translate(glm::scale(world_from_point, scale), {-zoom.centre, 0});
}

double ZoomWindow::fitting_width(double aspect) const {
  return std::max(1.0, 1 / (aspect * height));
}

Zoom ZoomWindow::filled(Zoom zoom, double aspect) const {
  const glm::dvec2 half = glm::min(glm::dvec2(1, height * aspect) * zoom.width / 2.0, 0.5);
  zoom.centre = glm::clamp(zoom.centre, half, 1.0 - half);
  return zoom;
}

ZoomWindow screen_window(const render::View& view, double depth, const ViewRect& part) {
  const double height = view.up - view.down;
  const glm::dvec2 middle = glm::dvec2(view.left + view.right, view.down + view.up) / 2.0 +
                            glm::dvec2(part.centre()) * height;
  const glm::dmat4 placed =
      glm::translate(glm::dmat4(view.world_from_eye), glm::dvec3(middle, -1) * depth);
  return {glm::scale(placed, glm::dvec3(1, -1, -1) * (part.size().x * height * depth)),
          part.size().y / part.size().x};
}

ZoomWindow wall_window(const glm::dmat4& picture_from_uv, double viewing_distance) {
  constexpr double clear_of_frames = 0.14;
  constexpr double tallest = 2.6;
  constexpr double above_floor = 0.2;
  const double width = std::clamp(1.3 * viewing_distance, 0.8, 8.0);
  const double height = std::min(0.7, tallest / width);
  glm::dmat4 window(1);
  for (int axis = 0; axis < 3; ++axis) {
    window[axis] = glm::normalize(picture_from_uv[axis]) * width;
  }
  window[3] = picture_from_uv * glm::dvec4(0.5, 0.5, 0, 1) - window[2] * (clear_of_frames / width);
  window[3].y = std::max(window[3].y, above_floor + width * height / 2);
  return {window, height};
}

glm::dvec2 uv_at(const Zoom& zoom, double aspect, glm::dvec2 point) {
  return zoom.centre + point * glm::dvec2(1, aspect) * zoom.width;
}

Zoom zoom_holding(glm::dvec2 uv, glm::dvec2 point, double width, double aspect) {
  return {uv - point * glm::dvec2(1, aspect) * width, width};
}

Zoom between(const Zoom& from, const Zoom& to, double share) {
  const double ratio = to.width / from.width;
  const double width = from.width * std::pow(ratio, share);
  const double way =
      std::abs(ratio - 1) < 1e-6 ? share : (width - from.width) / (to.width - from.width);
  return {glm::mix(from.centre, to.centre, way), width};
}

}  // namespace vitrine::shell
