#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/docking.hpp"
#include "exhibits/scene/figure.hpp"
#include "exhibits/scene/viewer.hpp"
#include "exhibits/signs/tab_row.hpp"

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

/// The controls that keep to the edges of a screen in the plain surround: a figure's panels, and
/// tabs for the scenes and for this one's exhibits.
class Dock {
 public:
  struct Choice {
    std::optional<std::size_t> scene;
    std::optional<std::size_t> exhibit;
  };

  Dock(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
       const SceneSpec& scene);

  /// Call it when another figure, or none, takes the view. `figure` must outlive its turn.
  void serve(const Figure* figure);
  /// Returns the area that is left for the figure. Its panels get their transforms to the world.
  ScreenArea arrange(const Viewer& viewer, std::optional<std::size_t> focus);
  void hide();
  /// Takes any event.
  Choice on_pointer(const pointers::PointerEvent& event);

 private:
  /// Returns the height of all that lies along the foot.
  float arrange_tabs(const Viewer& viewer, std::optional<std::size_t> focus);

  SceneTree& tree_;
  std::size_t scene_;
  TabRow scenes_;
  TabRow exhibits_;
  TabRow pager_;
  const Figure* figure_ = nullptr;
  std::size_t page_ = 1;
  std::array<float, 2> heights_{};  // the most that each panel has needed, so that few things move
};

}  // namespace vitrine::exhibits
