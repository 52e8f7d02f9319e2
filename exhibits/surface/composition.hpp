#pragma once

#include <optional>
#include <vector>

#include "exhibits/scene/space.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

// Panels are laid out in the pixels that they cover from the viewpoint, in a picture of 720 lines.
inline constexpr float panel_text_size = 15;
inline constexpr float panel_width = 292;

/// In the plain surround the whole composition is this much smaller, and so is seen from above.
inline constexpr float plain_scale = 0.55F;

enum class PanelSide { left, right };

/// The size in metres of the box that shows a surface. Its axes share one scale unless that would
/// leave a sliver.
glm::vec3 plot_size(const maths::Region& box, maths::SurfaceForm form);

/// Where a surface, its panels and its visitor stand in the exhibit's frame. From the viewpoint
/// they make one picture: the equation over the surface, and a panel on either side.
class Composition {
 public:
  explicit Composition(const SurfaceSpec& spec);

  Space space(bool has_left_panel, bool has_right_panel) const;

  /// From the plot's space, which has z up and its origin at the centre of the box. As `top_view`
  /// goes to 1 the plot turns its top to the visitor, which serves on foot and in a headset alike.
  glm::mat4 plot_placement(const glm::vec3& size, float top_view) const;

  /// From pixels about the middle of a panel's top edge. A panel too tall for the view is shrunk.
  glm::mat4 panel_placement(PanelSide side, float height) const;
  /// From pixels about the middle of the equation's card.
  glm::mat4 banner_placement() const;

  /// Points of the plot's space round all that it is likely to show, whichever way it is turned.
  std::vector<glm::vec3> outline(const glm::vec3& size, float top_view) const;
  /// The size of one pixel at a point.
  float pixel_at(const glm::vec3& point) const;
  const glm::vec3& eye() const { return eye_; }
  bool in_well() const { return in_well_; }
  const std::optional<Theme>& plain() const { return plain_; }
  float ground() const;

 private:
  /// From pixels of the picture, with +Y up from its centre, at a distance along the gaze.
  glm::mat4 picture_plane(float depth) const;

  bool in_well_;
  std::optional<Theme> plain_;
  bool has_axes_;
  AxesStyle axes_style_;
  glm::vec3 first_size_;
  glm::vec3 eye_;
  glm::vec3 target_;
  glm::mat3 gaze_;  // right, up and back
};

}  // namespace vitrine::exhibits
