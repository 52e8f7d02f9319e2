#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "exhibits/editing/edit.hpp"

// Each of these leaves every other piece where it is, and reads the edit back.
namespace vitrine::exhibits {

/// `position` is that of the exhibit's own frame. What is left out stays as it is.
void move_piece(Edit& edit, std::size_t index, const glm::vec2& position, std::optional<float> yaw,
                std::optional<float> elevation);
void turn_piece(Edit& edit, std::size_t index, float yaw);

/// `height` is of the piece alone, as it is shown now.
void resize_piece(Edit& edit, std::size_t index, double height, double factor);
void stand_piece_upright(Edit& edit, std::size_t index);

/// Adds them at the end, in `room` if that has space. A folder stands for the pieces in it.
void add_pieces(Edit& edit, std::span<const std::filesystem::path> files, const std::string& room);
void remove_piece(Edit& edit, std::size_t index);

}  // namespace vitrine::exhibits
