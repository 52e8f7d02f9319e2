#pragma once

#include <vector>

#include "camera/route.hpp"
#include "camera/viewpoint.hpp"
#include "config/settings.hpp"

namespace vitrine::camera {

/// A fixed time, eased by 1 - (1 - u)^2.
class GlideClock {
 public:
  explicit GlideClock(double seconds) : duration_(seconds) {}

  void advance(double seconds) { elapsed_ += seconds; }
  bool done() const;
  /// Eased, from 0 to exactly 1.
  double progress() const;

 private:
  double duration_;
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

 private:
  Pose start_;
  Pose end_;
  Route route_;
  std::vector<double> distances_;  // along the route, to each of its points
};

/// A glide under way.
struct Glide {
  GlidePath path;
  GlideClock clock;

  Pose pose() const { return path.at(clock.progress()); }
};

}  // namespace vitrine::camera
