#include "camera/moves/gliding.hpp"

#include "camera/moves/ground.hpp"

namespace vitrine::camera {

bool cancels_glide(const MoveInput& input, const config::Settings& settings) {
  return input.moves() || (input.jump && settings.on(config::Setting::sv_jump_height));
}

void start_glide(MoveState& state, const Viewpoint& viewpoint, const WalkableArea& area,
                 const config::Settings& settings, GlidePathCache& cache) {
  state = {.feet = state.feet, .yaw = state.yaw, .pitch = state.pitch};
  // The path is level, at the height where it ends, and the feet blend from theirs into it.
  const double height =
      eye_height_of(state, settings) + standing_height(area, viewpoint.spot, settings);
  const Pose eye{at_height(on_floor(state.feet), height), state.yaw, state.pitch};
  const GlideState glide = plan_glide(eye, state.feet.y, viewpoint, area, settings, cache);
  state.glide = glide;
  if (glide.clock().done()) {
    advance_glide(state, 0, area, settings, cache);
  }
}

void advance_glide(MoveState& state, double seconds, const WalkableArea& area,
                   const config::Settings& settings, GlidePathCache& cache) {
  if (!state.glide) {
    return;
  }
  GlideState& glide = *state.glide;
  glide.elapsed += seconds;
  const GlidePath& path = cache.path_of(glide, area, settings);
  state.feet = glide.feet(path);
  if (glide.steers()) {
    const Pose eye = path.at(glide.clock().progress());
    state.yaw = eye.yaw;
    state.pitch = eye.pitch;
  }
  if (glide.clock().done()) {
    state.glide.reset();
  }
}

}  // namespace vitrine::camera
