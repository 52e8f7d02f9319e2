#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "exhibits/stage/light/lamps.hpp"
#include "exhibits/stage/upright_box.hpp"
#include "render/box.hpp"

namespace vitrine::exhibits {

struct Occluder {
  UprightBox box;
  float rounding = 0;
  float opacity = 1;
  bool dims_ambient = true;  // not so a wall, which the ambient light allows for itself

  bool operator==(const Occluder&) const = default;
};

/// The light at a point, facing a normal, of a stage with nothing in it and no lamp lit.
using AmbientFunction = std::function<glm::vec3(const glm::vec3&, const glm::vec3&)>;

/// The light that does not change: lamps with soft shadows, over an ambient light that things
/// occlude. Light is given as what a white matte surface gives back.
struct LightField {
  AmbientFunction ambient;
  std::vector<Lamp> lamps;
  std::vector<Occluder> occluders;
  /// Given for a gallery's walls, whose lamps are set so that a pool shows this very colour. Dark
  /// paint also gives less of the ambient light back to the room.
  std::optional<glm::vec3> wall_paint;

  /// The part of the field that matters within `region`, on a flat surface that faces `normal`.
  LightField around(const render::Box& region, const glm::vec3& normal) const;

  glm::vec3 light_at(const glm::vec3& point, const glm::vec3& normal) const;
};

}  // namespace vitrine::exhibits
