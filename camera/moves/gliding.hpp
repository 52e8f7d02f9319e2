#pragma once

#include "camera/mover.hpp"

namespace vitrine::camera {

/// Whether a visitor who holds this wants to move on foot, and so ends a glide.
bool cancels_glide(const MoveInput& input, const config::Settings& settings);

/// Stops the body and starts a glide, or redirects the one under way. One that takes no time is
/// over on return.
void start_glide(MoveState& state, const Viewpoint& viewpoint, const WalkableArea& area,
                 const config::Settings& settings, GlidePathCache& cache);

/// Carries the body `seconds` further on its glide, if it has one, and ends the glide on arrival.
void advance_glide(MoveState& state, double seconds, const WalkableArea& area,
                   const config::Settings& settings, GlidePathCache& cache);

}  // namespace vitrine::camera
