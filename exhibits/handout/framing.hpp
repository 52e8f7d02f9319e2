#pragma once

#include "camera/pose.hpp"
#include "render/box.hpp"
#include "render/view.hpp"

// What a still takes in.
namespace vitrine::exhibits {

/// `half_size` is half its width and height a metre from the eye.
render::View centred_view(const camera::Pose& eye, const glm::vec2& half_size);

/// The part of an eye's view that a piece fills, with some air round it. A flat piece is seen
/// square on and keeps its shape, and a solid one gets a view of 4 by 3.
render::View view_of_piece(camera::Pose eye, const render::Box& piece, bool is_flat);

/// The size in pixels of a picture of the view.
glm::ivec2 size_of_still(const render::View& view, int longest_side);

}  // namespace vitrine::exhibits
