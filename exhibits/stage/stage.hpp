#pragma once

#include <optional>
#include <vector>

#include "exhibits/base/job_system.hpp"
#include "exhibits/scene/stage_plan.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Parts of the stage, in the world, that are shown and picked together.
struct StagePiece {
  std::vector<render::Part> parts;
  bool blocks_pointers = true;
  /// A plane (normal, offset). The piece is left out for an eye behind it, where
  /// dot(plane, (eye, 1)) < 0, so that an orbit from outside looks into the room.
  std::optional<glm::vec4> cutaway;
};

struct Stage {
  std::vector<StagePiece> pieces;
  std::shared_ptr<const render::Environment> environment;
};

/// Builds the surround and the furniture, and bakes their light. Any thread may call it.
Stage build_stage(const StagePlan& plan, JobSystem& jobs = inline_jobs());

/// The height of the gallery's ceiling, which rises with the room and with what is in it.
float ceiling_height(const StagePlan& plan);

/// From a subject towards the lamp that lights it, for Draw::to_key_light.
glm::vec3 to_key_light(const StagePlan& plan, const Subject& subject);

}  // namespace vitrine::exhibits
