#pragma once

#include "exhibits/layout/docking.hpp"
#include "exhibits/scene/site.hpp"
#include "exhibits/scene/viewer.hpp"

namespace vitrine::exhibits {

/// Places on a viewer's screen, in the pixels of `docking_pixels`.
class ScreenPlane {
 public:
  explicit ScreenPlane(const Viewer& viewer);

  const glm::vec2& size() const { return size_; }
  /// How large a pixel is, and where a point is, a metre from the eye.
  float pixel() const { return 2 * view_.up / size_.y; }
  glm::vec2 tangents_at(const glm::vec2& point) const;
  /// From pixels about `point`, with +Y up, to the world: before the scene, and behind the bar.
  glm::mat4 pinned_at(const glm::vec2& point, float scale = 1) const;

 private:
  render::View view_;
  glm::vec2 size_;
};

/// Moves the root of a site that has a figure, from where it stands, so that the figure and its
/// heading fill `area`. Panels that are visible must hold their transforms to the world. While it
/// is `arriving`, it is shown as it will be when the glide to it has ended.
void fit_to_screen(const Site& site, const glm::mat4& stands_at, const Viewer& viewer,
                   ScreenArea area, bool arriving);

}  // namespace vitrine::exhibits
