#pragma once

#include <string>
#include <vector>

#include "exhibits/plan/building.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/props.hpp"
#include "exhibits/stage/gallery/ceiling.hpp"

namespace vitrine::exhibits {

enum class LayerKind { floor, walls, ceiling, furniture, props };

/// A wall's face, or a stretch of one, from `foot` up to the ceiling.
struct PaintedFace {
  FloorRectangle line;
  glm::vec2 normal{0, 1};
  float foot = 0;
  glm::vec3 paint{0};

  bool operator==(const PaintedFace&) const = default;
};

struct FloorPiece {
  FloorRectangle ground;
  Flooring flooring = Flooring::oak;

  bool operator==(const FloorPiece&) const = default;
};

/// A chunk's share of one enclosure. It is lit by that enclosure's lamps alone, so no light passes
/// a wall, and by all of them that reach it, so neighbouring chunks agree along their seam.
struct Compartment {
  std::vector<FloorPiece> floors;
  std::vector<PaintedFace> faces;
  std::vector<Furniture> furniture;

  std::vector<PaintedFace> walls_near;  // without their paint
  std::vector<Lamp> lamps;
  std::vector<Occluder> occluders;
  glm::vec3 wall_paint = usual_wall_color;  // of its room, for its light and its panels

  bool operator==(const Compartment&) const = default;
};

struct WallWords {
  std::string text;
  glm::mat4 transform{1};
  float size = 0;
  float width = 0;
  glm::vec3 paint{0};  // of the wall behind
  std::string font;

  bool operator==(const WallWords&) const = default;
};

/// All that one layer's chunk is made from, and nothing else: two equal recipes bake alike, so an
/// edit has dirtied exactly the chunks whose recipes differ.
struct ChunkRecipe {
  LayerKind kind = LayerKind::floor;
  Surround surround = Surround::gallery;
  float height = 0;
  std::vector<Compartment> compartments;
  std::vector<FloorRectangle> wall_tops;
  std::vector<FloorRectangle> parapets;
  std::vector<Doorway> doorways;
  std::vector<WallWords> words;
  std::vector<Rigging> riggings;
  std::vector<Prop> props;

  bool empty() const { return *this == ChunkRecipe{kind, surround, height}; }
  bool operator==(const ChunkRecipe&) const = default;
};

/// How far a wall darkens what is before it.
inline constexpr float wall_shade_reach = 3;

inline float doorway_height(float ceiling) {
  return std::min(2.7F, ceiling - 0.4F);
}

/// It looks only at the chunk and a few metres round it.
ChunkRecipe chunk_recipe(const Building& building, LayerKind kind, const glm::ivec2& chunk);

}  // namespace vitrine::exhibits
