#pragma once

#include "exhibits/editing/edit.hpp"

// Gives a scene a [plan] of its own, which can then be added to.
namespace vitrine::exhibits {

/// Writes the rooms that Vitrine has drawn for the scene as its [plan] and [room.x].
void write_drawn_plan(Edit& edit);

/// Leaves the scene with a [plan] in which all is where it was, and reads it back. The walls of a
/// single room move out to the nearest tiles, and take their pictures with them.
void give_a_plan(Edit& edit);

/// Where the middle of a single room, which is its origin, lies once it is the first of a plan.
glm::vec2 middle_in_a_plan(const glm::vec2& floor_size);

/// A letter that no room of `plan` has or is titled, and that sorts after `after`.
char free_letter(const FloorPlan& plan, char after);

/// Replaces the rows under a key of [plan], in whichever form they are written.
void write_map(config::TomlDocument& file, const std::string& key, const TileMap& map);

}  // namespace vitrine::exhibits
