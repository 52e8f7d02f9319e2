#pragma once

#include <optional>

#include "pointers/ray.hpp"
#include "render/draw_list.hpp"

namespace vitrine::shell::xr {

/// What a ray has met.
struct RayEnd {
  std::optional<float> distance;  // in metres; without it the ray fades into the air
  bool clickable = false;
};

/// The beam of a controller or a hand, and the dot at its end.
class RayModel {
 public:
  RayModel();

  /// The beam begins `gap` metres along. `squeeze` runs from 0 to 1, as a press comes nearer.
  void draw(render::DrawList& list, const pointers::Ray& ray, const RayEnd& end, float squeeze,
            float gap = 0) const;

 private:
  render::Part beam_;
  render::Part fading_beam_;
  render::Part dot_;
  render::Part dot_outline_;
};

}  // namespace vitrine::shell::xr
