#pragma once

#include "exhibits/streaming/zoom.hpp"
#include "pointers/ray.hpp"
#include "shell/visitor/framing.hpp"

namespace vitrine::shell {

/// The rectangle in the world on which a picture is enlarged. Its points are measured in its own
/// widths from its middle, +Y down. A picture's `aspect` is its width over its height.
struct ZoomWindow {
  glm::dmat4 world_from_point{1};  // its Z leads away from the visitor
  double height = 1;

  /// Where the ray meets its plane, if it does.
  std::optional<glm::dvec2> point_along(const pointers::Ray& ray) const;
  bool holds(glm::dvec2 point) const;

  glm::dmat4 world_from_uv(const exhibits::Zoom& zoom, double aspect) const;
  /// The zoom's width at which all of the picture is just seen.
  double fitting_width(double aspect) const;
  /// The nearest zoom that wastes none of the window.
  exhibits::Zoom filled(exhibits::Zoom zoom, double aspect) const;
};

/// That part of a screen, `depth` metres from the eye.
ZoomWindow screen_window(const render::View& view, double depth, const ViewRect& part);
/// Just before a picture on its wall, and as wide as is comfortable from `viewing_distance`.
ZoomWindow wall_window(const glm::dmat4& picture_from_uv, double viewing_distance);

/// The X and Y, in the matrix's own space, at which the ray meets its plane Z = 0.
std::optional<glm::dvec2> plane_point(const glm::dmat4& world_from_plane, const pointers::Ray& ray);

/// The point of the picture that lies at a point of the window.
glm::dvec2 uv_at(const exhibits::Zoom& zoom, double aspect, glm::dvec2 point);
/// The zoom of that width in which `uv` lies at `point`.
exhibits::Zoom zoom_holding(glm::dvec2 uv, glm::dvec2 point, double width, double aspect);
/// On the way, whichever point lies at the same place in both stays there.
exhibits::Zoom between(const exhibits::Zoom& from, const exhibits::Zoom& to, double share);

}  // namespace vitrine::shell
