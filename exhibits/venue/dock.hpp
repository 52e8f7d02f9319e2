#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/docking.hpp"
#include "exhibits/scene/figure.hpp"
#include "exhibits/signs/tab_row.hpp"
#include "exhibits/venue/figure_view.hpp"

namespace vitrine::exhibits {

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
