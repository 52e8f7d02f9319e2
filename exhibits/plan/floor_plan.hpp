#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

#include "config/source_place.hpp"
#include "exhibits/scene/stage_plan.hpp"

// A floor plan as it was drawn. Tiles are (column, row), and tile (c, r) is centred at (c, r) times
// the plan's `tile` in (x, z).
namespace vitrine::exhibits {

inline constexpr int most_tiles_across = 1024;
inline constexpr float wall_thickness = 0.2F;

/// A grid of characters, with spaces all round it.
class TileMap {
 public:
  TileMap() = default;
  explicit TileMap(const glm::ivec2& size)
      : size_(size), tiles_(static_cast<std::size_t>(size.x) * size.y, ' ') {}

  const glm::ivec2& size() const { return size_; }
  bool holds(const glm::ivec2& tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < size_.x && tile.y < size_.y;
  }
  char at(const glm::ivec2& tile) const {
    return holds(tile) ? tiles_[tile.y * size_.x + tile.x] : ' ';
  }
  /// The map must hold the tile.
  void set(const glm::ivec2& tile, char mark) { tiles_[tile.y * size_.x + tile.x] = mark; }

  bool is_wall(const glm::ivec2& tile) const { return at(tile) == '#'; }
  bool is_floor(const glm::ivec2& tile) const { return at(tile) != '#' && at(tile) != ' '; }

 private:
  glm::ivec2 size_{0};
  std::string tiles_;
};

enum class Flooring { oak, walnut, stone, slate };

struct RoomFinish {
  glm::vec3 wall_color = usual_wall_color;  // linear
  Flooring floor = Flooring::oak;

  bool operator==(const RoomFinish&) const = default;
};

struct RoomSpec {
  std::string name;  // by which exhibits ask for it
  std::string title;
  RoomFinish finish;
  std::vector<glm::ivec2> marks;  // the tiles that bear its letter
  config::SourcePlace place;
  std::vector<std::string> titles;  // in every language: an exhibit may ask for it by any
};

/// "Portraits" for "Portraits 2", which is how the parts of a room that was split are titled.
inline std::string_view unnumbered(std::string_view title) {
  const std::size_t last = title.find_last_not_of("0123456789");
  return last != std::string_view::npos && title[last] == ' ' ? title.substr(0, last) : title;
}

enum class PropKind { bench, column, plant, lamp };

struct PropStyle {
  PropKind kind = PropKind::bench;
  std::optional<float> yaw;
};

struct FloorPlan {
  float tile = 1;
  int chunk = 16;    // tiles along a chunk's side
  float height = 4;  // of the ceiling, unless an exhibit needs more
  TileMap map;
  TileMap props;
  std::map<char, PropStyle> legend;
  RoomFinish plain;  // of rooms that have no letter
  std::vector<RoomSpec> rooms;
  config::SourcePlace place;  // of the map
};

}  // namespace vitrine::exhibits
