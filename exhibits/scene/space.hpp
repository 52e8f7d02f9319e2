#pragma once

#include <vector>

#include "exhibits/scene/stage_plan.hpp"
#include "render/box.hpp"

namespace vitrine::exhibits {

enum class Mounting {
  standing,
  hung,       // flush on a wall, an obstacle or a panel
  lettering,  // as hung, but too flat to cast a shadow
};

/// What an exhibit needs, in its own frame: the origin is on the floor and its front faces +Z, so
/// its visitor has +X on the right. What hangs has the wall's face at z = 0.
struct Space {
  Mounting mounting = Mounting::standing;
  render::Box piece;                 // what its lamp is aimed at
  render::Box extent;                // all that it shows: piece, furniture, label and controls
  std::vector<Furniture> furniture;  // the stage builds these, and visitors cannot enter them
  std::vector<Furniture> barriers;   // visitors cannot enter these either; the exhibit draws them
  glm::vec2 view_spot{0, 2};         // (x, z) of its viewpoint, which the layout keeps clear
  glm::vec3 view_target{0, 1.5F, 0};
};

/// Where an exhibit's frame lies in the world.
struct Placement {
  glm::vec2 position{0};
  float yaw = 0;    // its front faces (sin yaw, cos yaw)
  float lift = 0;   // off the floor
  float scale = 1;  // below 1 for an exhibit that had to be made smaller

  glm::vec2 front() const;
  /// A point (x, z) of the frame, in the world.
  glm::vec2 to_world(const glm::vec2& local) const;
  glm::vec3 to_world(const glm::vec3& local) const;
  glm::mat4 matrix() const;
};

/// The visitor for whom viewpoints and the sizes of labels are worked out.
inline constexpr float design_eye_height = 1.7F;
inline constexpr float design_body_radius = 0.45F;
inline constexpr float design_step_height = 0.3F;
inline constexpr float design_fov = glm::radians(63.0F);
inline constexpr float design_aspect = 16.0F / 9;

}  // namespace vitrine::exhibits
