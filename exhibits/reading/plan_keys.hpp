#pragma once

#include <memory>

#include "config/table.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// Reads a scene's [plan] and [room.x]. Null if it has no plan, or none that can be used.
std::shared_ptr<const FloorPlan> read_floor_plan(const config::Table& scene,
                                                 const glm::vec3& wall_color = usual_wall_color);

/// Reads an exhibit's `room`, `wall`, `along` and `elevation`.
RoomWish read_room_wish(const config::Table& exhibit);

/// Gives each wish the exact name of its room, and reports those that the scene cannot grant.
void match_room_wishes(SceneSpec& scene, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
