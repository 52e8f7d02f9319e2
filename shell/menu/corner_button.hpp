#pragma once

#include "render/view.hpp"
#include "shell/menu/menu.hpp"
#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// Whether a pixel lies within so many buttons of the screen's top right corner.
bool is_in_corner(glm::vec2 pixel, const Screen& screen, float buttons = 1);
Canvas corner_button_face(const Screen& screen);

/// Opens the menu for a visitor who has only fingers or a mouse.
class CornerButton final : public Layer {
 public:
  /// `menu` must outlive it.
  explicit CornerButton(Menu& menu) : menu_(menu) {}

  /// It is there only while a window offers it a screen.
  void offer(const std::optional<Screen>& screen);
  /// Of the view's height; 0 while it is not offered.
  float share_of_height() const;
  /// Keeps it where it is in the view.
  void stand(const render::View& view) { view_ = view; }

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  void draw(render::DrawList& list) const override;
  bool is_pinned() const override { return true; }

 private:
  Menu& menu_;
  bool offered_ = false;
  Screen screen_;
  Canvas face_;
  render::View view_;
};

}  // namespace vitrine::shell
