#pragma once

#include <vector>

#include "camera/comfort/teleport_arc.hpp"
#include "shell/gear/ray_model.hpp"

namespace vitrine::shell::xr {

/// What shows where a visitor is about to go, and what their gaze is about to press.
class Markers {
 public:
  Markers();

  /// In the accent colour down to a ring where it can land, and in grey up to a cross where not.
  void draw_arc(render::DrawList& list, const camera::TeleportArc& arc) const;
  void draw_landing(render::DrawList& list, const glm::vec3& feet) const;
  /// A dot on what is looked at, so at its depth in both eyes, in a ring that fills with
  /// `progress`.
  void draw_gaze(render::DrawList& list, const pointers::Ray& gaze, const RayEnd& end,
                 float progress, bool gripping) const;

 private:
  render::Part bead_;
  render::Part grey_bead_;
  render::Part cross_;
  std::vector<render::Part> landing_;
  std::vector<render::Part> dot_;
  render::Part track_;
  std::vector<render::Part> filling_;  // by how far it has got
};

}  // namespace vitrine::shell::xr
