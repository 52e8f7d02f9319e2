#include "camera/glide_state.hpp"

#include "camera/moves/ground.hpp"

namespace vitrine::camera {

GlideClock GlideState::clock() const {
  GlideClock running(seconds, kind);
  running.advance(elapsed);
  return running;
}

bool GlideState::steers() const {
  // Less than this is the hand settling after a click, and must not spoil the framing.
  constexpr double deliberate_look = glm::radians(5.0);
  return looked < deliberate_look;
}

glm::dvec3 GlideState::feet(const GlidePath& path) const {
  const double progress = clock().progress();
  return at_height(on_floor(path.at(progress).position),
                   glm::mix(start_height, end_height, progress));
}

const GlidePath& GlidePathCache::path_of(const GlideState& glide, const WalkableArea& area,
                                         const config::Settings& settings) {
  if (path_ && ends_ == glide.ends) {
    return *path_;
  }
  ends_ = glide.ends;
  return path_.emplace(Pose{ends_.eye, ends_.yaw, ends_.pitch}, Viewpoint{ends_.spot, ends_.target},
                       without_steps(area, ends_.spot, settings), settings);
}

GlideState plan_glide(const Pose& eye, double feet_height, const Viewpoint& viewpoint,
                      const WalkableArea& area, const config::Settings& settings,
                      GlidePathCache& cache) {
  GlideState glide{.ends = {eye.position, eye.yaw, eye.pitch, viewpoint.spot, viewpoint.target},
                   .start_height = feet_height};
  cache.clear();
  const GlidePath& path = cache.path_of(glide, area, settings);
  glide.end_height = standing_height(area, on_floor(path.end().position), settings);
  glide.kind = path.kind();
  glide.seconds = path.clock(settings).seconds();
  return glide;
}

}  // namespace vitrine::camera
