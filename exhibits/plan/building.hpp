#pragma once

#include <string>
#include <vector>

#include "exhibits/plan/survey.hpp"
#include "exhibits/scene/space.hpp"
#include "exhibits/stage/light/lamps.hpp"

namespace vitrine::exhibits {

/// One line of words on a wall.
struct Inscription {
  std::string text;
  Placement placement;  // of its middle, in the wall's face
  float size = 0.2F;
  float width = 2;  // that it must keep to
  int room = no_room;
};

/// A plan with all that its layout has put in it. It never changes, so workers may share it.
struct Building {
  Survey survey;
  Surround surround = Surround::gallery;
  float height = 4;  // of the walls
  std::vector<Furniture> furniture;
  std::vector<Subject> subjects;
  std::vector<Inscription> room_names;
  std::vector<Placement> maps;  // the middle of each, in the face of its wall
  std::string font;             // of its signs: see TextStyle

  /// The bay that a thing at `position` faces into.
  int bay_before(const glm::vec2& position, float yaw) const;
  /// The floor of a bay, within its walls.
  FloorRectangle floor_of(int bay) const;
  /// None under the open sky.
  std::vector<Track> tracks_of(int bay) const;
  int bay_of(const Subject& subject) const {
    return bay_before({subject.centre.x, subject.centre.z}, subject.yaw);
  }
  glm::vec3 to_key_light(const Subject& subject) const;
  /// An eye above this sees no ceiling, and looks over the walls.
  float headroom() const { return height - 0.5F; }
};

}  // namespace vitrine::exhibits
