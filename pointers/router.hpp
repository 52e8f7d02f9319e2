#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "pointers/pointer_event.hpp"

namespace vitrine::pointers {

/// The nearest thing along a ray.
using Pick = std::function<std::optional<Hit>(const Ray&)>;

/// Turns the states of any number of pointers into events. It keeps no reference to a pointer.
class Router {
 public:
  /// Call it once a frame, or more often. It picks once for each pointer that has a ray. A pointer
  /// that is left out is lost.
  std::vector<PointerEvent> update(std::span<Pointer* const> pointers, const Pick& pick);

  /// Ends the pointer's press, if any, with no click, and returns the events that say so. The
  /// pointer presses nothing more until its button has been let go.
  std::vector<PointerEvent> cancel(PointerId pointer);

  /// What the pointer's ray ended on at the last update, for drawing rays and reticles.
  std::optional<Hit> hit(PointerId pointer) const;
  /// The target that is lit: during a press, the captured one.
  TargetId hovered(PointerId pointer) const;
  bool dragging(PointerId pointer) const;

 private:
  struct Press {
    std::optional<Hit> hit;
    glm::vec3 aim{0};
    bool dragging = false;
  };
  struct Track {
    PointerId id = 0;
    std::uint64_t changes_seen = 0;
    Ray ray;
    std::optional<Hit> hit;
    std::optional<Hit> hover;
    std::optional<Press> press;
  };
  using Events = std::vector<PointerEvent>;
  static void follow(Track& track, Pointer& pointer, const Ray& ray, Events& events);
  static void hover(Track& track, Pointer* pointer, Events& events);
  static void cancel_press(Track& track, Events& events);
  static void lose(Track& track, Events& events);

  std::map<PointerId, Track> tracks_;
};

}  // namespace vitrine::pointers
