#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "camera/pose.hpp"

namespace vitrine::room {

using VisitorId = std::uint16_t;  // from 1

/// An orbiting visitor has an eye and no body.
enum class Stance : std::uint8_t { orbit, on_foot, headset };

/// The presenter's pointer. Each screen may move, scale and turn an exhibit in its own way.
struct Beam {
  glm::dvec3 from{0};   // in the world
  glm::dvec3 to{0};     // what it rests on, in the world with the exhibit at rest
  std::string exhibit;  // if it is empty, `to` is in the world
};

/// Left and right, in the world, and each facing the way that it points.
using Hands = std::array<std::optional<camera::Pose>, 2>;

/// How somebody stands.
struct Posture {
  Stance stance = Stance::orbit;
  camera::Pose head;
  double floor = 0;  // the height of the feet
  Hands hands;
  std::optional<Beam> pointer;
};

/// Another visitor, as they are to be drawn in this frame.
struct Figure {
  VisitorId id = 0;
  std::string name;
  bool presenter = false;
  Posture posture;
  /// From 0 to 1. At 0 there is only a pointer to draw, which is never faded.
  double opacity = 1;
  double name_opacity = 1;
};

/// A sphere about a piece that no figure may hide.
struct Piece {
  glm::dvec3 centre{0};
  double radius = 0;
};

}  // namespace vitrine::room
