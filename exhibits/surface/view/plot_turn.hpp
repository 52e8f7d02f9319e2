#pragma once

#include <optional>

#include "exhibits/surface/drawing/plot_frame.hpp"
#include "pointers/pointer_event.hpp"

namespace vitrine::exhibits {

/// Turns a plot about its centre until its visitor sees it as a camera would, so that the room and
/// the panels stay still. Angles are (azimuth, elevation), in degrees.
class PlotTurn {
 public:
  void set_frame(const PlotFrame& frame, float zoom);
  /// It gets there by the shorter way.
  void head_for(const PlotCamera& camera, double seconds);
  /// Says whether it moved.
  bool advance(double seconds);
  bool is_turning() const { return seconds_left_ > 0; }

  /// Takes the events of whatever is dragged to turn it, and gives the angles that they ask for.
  /// `scale` is that of the exhibit in the world.
  std::optional<glm::dvec2> dragged(const pointers::PointerEvent& event, float scale);

  glm::dvec2 angles() const;
  /// From the plot's space to the one that it has while it is not turned.
  glm::mat4 turned() const;

 private:
  struct Grip {
    pointers::PointerId pointer = 0;
    float reach = 1;
    glm::vec3 right{1, 0, 0};
    glm::vec3 up{0, 1, 0};
    glm::vec3 held{0};  // the point at `reach` along the ray
    glm::dvec2 angles{0};
  };

  glm::dvec3 eye_{1, 0, 0};  // at the viewpoint, in the plot's space while it is not turned
  glm::dvec2 unturned_{0};
  glm::vec3 half_size_{1};
  float room_below_ = 1;  // from the centre
  double top_view_ = 0;
  float zoom_ = 1;

  PlotCamera camera_;
  glm::dvec2 from_{0};
  double seconds_ = 0;
  double seconds_left_ = 0;
  std::optional<Grip> grip_;
};

}  // namespace vitrine::exhibits
