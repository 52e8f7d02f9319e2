#pragma once

#include <vector>

#include "camera/route.hpp"
#include "camera/viewpoint.hpp"
#include "config/settings.hpp"

namespace vitrine::camera {

enum class GlideKind {
  hop,      // the same time whatever the distance, eased by 1 - (1 - u)^2
  journey,  // through a building: longer with the route, eased at both ends, facing the way
  fade,     // there is no route: to black, and back at the other end
};

class GlideClock {
 public:
  explicit GlideClock(double seconds, GlideKind kind = GlideKind::hop)
      : duration_(seconds), kind_(kind) {}

  void advance(double seconds) { elapsed_ += seconds; }
  double seconds() const { return duration_; }
  bool done() const;
  /// Eased, from 0 to exactly 1. In a fade it leaps from one to the other.
  double progress() const;
  /// From 0 to 1: how far to darken the view.
  double fade() const;

 private:
  double duration_;
  GlideKind kind_;
  double elapsed_ = 0;
};

/// The poses that a glide passes through. Position and facing move together, turning the short way.
class GlidePath {
 public:
  /// Goes to the nearest clear spot if the viewpoint's own is not. The eye keeps its height.
  GlidePath(const Pose& from, const Viewpoint& to, const WalkableArea& area,
            const config::Settings& settings);

  /// `progress` is the share of the way, from 0 to 1.
  Pose at(double progress) const;
  const Pose& end() const { return end_; }
  double length() const { return distances_.back(); }
  GlideKind kind() const { return kind_; }
  /// A clock for this path.
  GlideClock clock(const config::Settings& settings) const;

 private:
  glm::dvec2 spot_at(double distance) const;
  void plan_headings();
  double yaw_at(double progress) const;

  Pose start_;
  Pose end_;
  GlideKind kind_ = GlideKind::hop;
  Route route_;
  std::vector<double> distances_;  // along the route, to each of its points
  std::vector<double> headings_;   // of a journey, at even distances, and never wrapped
};

/// A path with its clock, for what is not a body. A body's glide is in its `MoveState`.
struct Glide {
  GlidePath path;
  GlideClock clock;

  Pose pose() const { return path.at(clock.progress()); }
};

inline Glide glide_along(GlidePath path, const config::Settings& settings) {
  const GlideClock clock = path.clock(settings);
  return {std::move(path), clock};
}

}  // namespace vitrine::camera
