#pragma once

#include <set>
#include <span>

#include "shell/controls/stepper.hpp"
#include "shell/input/extensions.hpp"
#include "shell/pointing/scene_layer.hpp"
#include "shell/pointing/screen_pointers.hpp"

namespace vitrine::shell {

/// All of one visitor's pointers, and the way from their events to the layers.
class Pointing {
 public:
  /// What the pointers have done that concerns others.
  struct News {
    bool pressed = false;
    bool pressed_scene = false;
    bool took_over = false;  // turned the view or worked an exhibit, which a tour must let be
    std::optional<exhibits::Request> request;
  };

  /// The references must outlive it. `scene` is one of `layers`.
  Pointing(Visitor& visitor, SceneLayer& scene, const LayerStack& layers,
           const Extensions& extensions, bool always_a_cursor);

  /// A frame aims the pointers, and then routes them.
  void aim(const Input& input);
  News route() { return route(pointers_); }
  /// Those that are left out are lost, so their drags end and nothing is clicked.
  News route(std::span<pointers::Pointer* const> pointers);
  std::optional<Pinch> take_pinch() { return screen_.take_pinch(visitor_); }

  /// Call it when the visitor has a new mode, after routing no pointers in the old.
  void follow_mode();
  /// Call it when the scene has gone, and with it whatever was held there.
  void let_go_of_scene();
  /// Ends the press of the stepper's pointer, with no click.
  void cancel_stepper();

  Stepper& stepper() { return stepper_; }
  const Stepper& stepper() const { return stepper_; }
  const pointers::Router& router() const { return router_; }
  bool holds_control() const { return !handling_.empty(); }
  bool wants_cursor() const { return screen_.wants_cursor(); }
  /// What any pointer has lit.
  pointers::TargetId hovered_target() const;
  /// Where the mode's first pointer points, in pixels from the middle of the flat view, +Y down.
  glm::vec2 aim_on_screen() const;

 private:
  void deliver(const pointers::PointerEvent& event, News& news);

  Visitor& visitor_;
  SceneLayer& scene_;
  const LayerStack& layers_;
  pointers::Router router_;
  std::set<pointers::PointerId> handling_;  // the pointers that hold a control
  ScreenPointers screen_;
  Stepper stepper_;
  std::vector<std::unique_ptr<DevicePointer>> devices_;
  std::vector<pointers::Pointer*> pointers_;  // the mode's, and then those above
};

}  // namespace vitrine::shell
