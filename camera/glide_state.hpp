#pragma once

#include <optional>

#include "camera/glide.hpp"

namespace vitrine::camera {

/// A glide under way, as plain numbers. Its path is not stored, since it follows from `ends`, the
/// area and the settings.
struct GlideState {
  struct Ends {
    glm::dvec3 eye{0};  // at the start. The path is level, at this height
    double yaw = 0;
    double pitch = 0;
    glm::dvec2 spot{0};  // of the viewpoint
    glm::dvec3 target{0};

    bool operator==(const Ends&) const = default;
  };

  Ends ends;
  double start_height = 0;  // of the feet
  double end_height = 0;
  GlideKind kind = GlideKind::hop;
  double seconds = 0;
  double elapsed = 0;
  double looked = 0;  // radians in all that the visitor has tried to look about

  GlideClock clock() const;
  /// Whether the glide still turns the view, which a deliberate look takes from it.
  bool steers() const;
  /// Where the feet are on `path`.
  glm::dvec3 feet(const GlidePath& path) const;

  bool operator==(const GlideState&) const = default;
};

/// Keeps the path of the latest glide, so that a tick need not search for it again. It does not
/// notice a change of the area or the settings: a glide then keeps the path that it set out on.
class GlidePathCache {
 public:
  const GlidePath& path_of(const GlideState& glide, const WalkableArea& area,
                           const config::Settings& settings);
  void clear() { path_.reset(); }

 private:
  GlideState::Ends ends_;
  std::optional<GlidePath> path_;
};

/// A glide from `eye`, above feet that are `feet_height` off the floor. Its path goes in `cache`.
GlideState plan_glide(const Pose& eye, double feet_height, const Viewpoint& viewpoint,
                      const WalkableArea& area, const config::Settings& settings,
                      GlidePathCache& cache);

}  // namespace vitrine::camera
