#pragma once

#include "shell/menu/menu.hpp"

// Where the menu's boards stand, and how large.
namespace vitrine::shell {

/// The height of a board's text, as a share of its distance. On a screen the board fits the view.
float apparent_text_size(glm::vec2 board_size, const MenuView& view,
                         const config::Settings& settings);

/// Squarely across the line of sight `from`, at `farthest` metres. Where the scene would hide or
/// cut it, it comes nearer, down to `nearest`, and shrinks so that it looks the same.
glm::mat4 stand_before(const camera::Pose& from, glm::vec2 board_size, float apparent_text,
                       float nearest, float farthest, const pointers::Pick& scene);

/// Whether the front of a board that stands so is somewhere near the middle of the view.
bool is_in_sight(const glm::mat4& world_from_board, const camera::Pose& eye);

}  // namespace vitrine::shell
