#pragma once

#include <optional>
#include <vector>

#include "camera/pose.hpp"
#include "exhibits/scene/control_places.hpp"
#include "pointers/pointer_event.hpp"
#include "render/draw_list.hpp"

namespace vitrine::shell {

struct Keystroke;

/// Something that stands before the visitor: the scene, the bar, the menu. A LayerStack picks and
/// draws them all alike.
class Layer {
 public:
  virtual ~Layer() = default;

  /// What the ray meets first: this layer, or else `behind`.
  virtual std::optional<pointers::Hit> pick(const pointers::Ray& /*ray*/,
                                            const std::optional<pointers::Hit>& behind) const {
    return behind;
  }
  /// Takes any event, and says whether it was this layer's.
  virtual bool handle(const pointers::PointerEvent& /*event*/) { return false; }
  /// For keys and gamepads, which step from one to the next.
  virtual std::vector<exhibits::ControlPlace> controls(const camera::Pose& /*eye*/) const {
    return {};
  }
  virtual void draw(render::DrawList& list) const = 0;

  /// Whether it has opened something in the middle of the view, to which those behind give way.
  virtual bool is_modal() const { return false; }
  virtual void give_way(bool /*to_a_modal_layer*/) {}
  /// Whether it keeps its place in the view of a screen, where a reticle can never reach it.
  virtual bool is_pinned() const { return false; }
  /// Whether the reticle moves, and the view does not, while it presses on this layer.
  virtual bool holds_view_still() const { return true; }

  /// While it wants them, it gets every key and all typed text, and none of them walks.
  virtual bool wants_keyboard() const { return false; }
  virtual void type(const Keystroke& /*stroke*/) {}

 protected:
  Layer() = default;
  Layer(const Layer&) = default;
  Layer& operator=(const Layer&) = default;
};

}  // namespace vitrine::shell
