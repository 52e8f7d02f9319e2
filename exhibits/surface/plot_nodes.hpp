#pragma once

#include <utility>
#include <vector>

#include "exhibits/base/state.hpp"
#include "exhibits/scene/site.hpp"
#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/surface/view/plot_labels.hpp"
#include "exhibits/surface/view/plot_points.hpp"
#include "exhibits/surface/view/plot_turn.hpp"

namespace vitrine::exhibits {

/// The nodes that show a drawing: its body, its layers, their labels, and the points to drag.
class PlotNodes {
 public:
  PlotNodes(Site& site, const Composition& composition);

  /// Touches only the layers that are not those of the last drawing.
  void show(const Drawing& drawing);

  /// For so many seconds from now, layers that come and go do so gradually.
  void fade_layers(double seconds);
  void advance(double seconds);
  /// Whether it is fading or turning.
  bool is_changing() const { return fade_left_ > 0 || turn_.is_turning(); }
  bool has_particles() const { return !std::as_const(tree_)[particles_].parts.empty(); }

  /// Sets the labels and the axes for an eye in the world.
  void face(const glm::vec3& eye);
  void enlarge_labels(float scale);
  /// For a small screen: outside the plain surround too, labels are then set as for this
  /// `Figure::pixel`. With 0 they keep their size in the world.
  void set_label_pixel(float pixel) { asked_pixel_ = pixel; }

  /// In focus, a drag turns it.
  void set_focus(bool focused);
  void turn_to(const PlotCamera& camera, double seconds);
  /// Takes any event, and gives what it asks of the state's `camera` or `points`; or else null.
  ExhibitState dragged(const pointers::PointerEvent& event);

  /// Adds `camera`, and the points to `controls`.
  void report(nlohmann::json& reply) const;
  /// From the plot's space to the one that it has while it is not turned.
  glm::mat4 turned() const { return turn_.turned(); }
  glm::mat4 turned_in_root() const;
  glm::dvec2 angles() const { return turn_.angles(); }

  DragPoint& point() { return point_; }
  /// In the world, while the point is shown.
  std::optional<glm::vec3> point_position() const;

 private:
  struct ShownLayer {
    NodeId node;
    std::shared_ptr<const Sketch> sketch;  // null while its node fades out, and after
    bool fading_in = false;
    std::vector<HungLabel> labels;
  };

  void show_fade();
  void show_particles();
  void show_touch();
  void place_far_walls(const PlotSight& sight);
  /// After the plot or the eye has moved.
  void arrange();

  SceneTree& tree_;
  NodeId plot_;
  NodeId body_;
  NodeId particles_;
  NodeId far_walls_;  // of the box, never drawn: what a pointer meets when it misses all within
  DragPoint point_;
  PlotPoints points_;
  PlotTurn turn_;
  std::optional<Drawing> drawing_;
  std::shared_ptr<Figure> figure_;  // null but in the plain surround
  glm::vec3 eye_;                   // in the exhibit's frame
  float pixel_ = 0;                 // the figure's, for which the labels are set
  float asked_pixel_ = 0;
  float text_scale_ = 1;
  bool focused_ = false;
  double particle_seconds_ = 0;
  std::vector<ShownLayer> layers_;
  double fade_seconds_ = 0;
  double fade_left_ = 0;
};

}  // namespace vitrine::exhibits
