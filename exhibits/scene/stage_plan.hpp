#pragma once

#include <vector>

#include <glm/glm.hpp>

// What the stage is asked to build. Positions are (x, z) in metres. A thing's front faces
// (sin yaw, cos yaw), and its size is (width across the front, depth).
namespace vitrine::exhibits {

enum class Surround { gallery, dusk, plain, plain_dark };

constexpr bool is_plain(Surround surround) {
  return surround == Surround::plain || surround == Surround::plain_dark;
}

enum class FurnitureKind {
  block,   // an author's obstacle
  plinth,  // under a model
  panel,   // a free-standing wall for a picture or a text
  bench,
  well,  // cut into the floor, with a railing on its outline; `height` is its depth
};

struct Furniture {
  FurnitureKind kind = FurnitureKind::block;
  glm::vec2 position{0};
  glm::vec2 size{1};
  float yaw = 0;
  float height = 1;

  bool operator==(const Furniture&) const = default;
};

enum class SubjectKind {
  standing,   // in the round: it gets a pool of light, and casts a soft shadow on the floor
  hung,       // a frame on a wall or panel: a pool of light, and a shadow below it
  lettering,  // flat on a wall or panel: a pool of light alone
};

/// Something that a lamp is aimed at.
struct Subject {
  SubjectKind kind = SubjectKind::standing;
  glm::vec3 centre{0};  // for what is on a wall, in the wall's face
  glm::vec3 size{1};    // width, height, depth
  float yaw = 0;

  bool operator==(const Subject&) const = default;
};

/// A warm white, in linear light.
inline constexpr glm::vec3 usual_wall_color{0.86F, 0.84F, 0.8F};

struct StagePlan {
  Surround surround = Surround::gallery;
  glm::vec2 floor_size{12, 8};  // about the origin; the walls' faces or the railing are on its edge
  std::vector<Furniture> furniture;
  std::vector<Subject> subjects;
  glm::vec3 wall_color = usual_wall_color;  // in a gallery, also of panels and obstacles

  bool operator==(const StagePlan&) const = default;
};

inline constexpr float railing_height = 1.0F;

}  // namespace vitrine::exhibits
