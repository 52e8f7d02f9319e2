#pragma once

#include <span>
#include <vector>

#include "shell/room/figure.hpp"
#include "shell/room/ground.hpp"

// How a crowd keeps out of the way. None of this moves anybody: it is only how they are drawn.
namespace vitrine::room {

/// Followers all have the presenter's view, so they are drawn in curved rows behind it.
Posture seated(Posture posture, std::size_t seat);
bool is_seat_free(const Ground& ground, const Posture& actual, const Posture& in_seat);

/// Fades those who are close to the eye or in front of a piece, and names only the first few.
/// Those who cannot be seen at all, and have no pointer, are taken out.
void fade_figures(std::vector<Figure>& figures, const camera::Pose& eye,
                  std::span<const Piece> pieces);

}  // namespace vitrine::room
