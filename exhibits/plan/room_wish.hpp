#pragma once

#include <optional>
#include <string>

#include "config/source_place.hpp"

namespace vitrine::exhibits {

/// North is the top of the tile map, -Z.
enum class Compass { north, east, south, west };

/// Where in a floor plan an exhibit's author wants it.
struct RoomWish {
  std::string room;  // empty for any
  std::optional<Compass> wall;
  std::optional<float> along;      // from the wall's left end, as one faces it, to the middle
  std::optional<float> elevation;  // from the floor to the middle
  config::SourcePlace place;
};

}  // namespace vitrine::exhibits
