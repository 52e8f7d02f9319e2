#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "camera/glide.hpp"

namespace vitrine::camera {

/// An eye that circles a centre. Turning and zooming are damped, and it never goes under the floor.
class OrbitRig {
 public:
  /// The eye is `distance` from the centre, and looks at it with this yaw and pitch.
  struct Orbit {
    glm::dvec3 centre{0, 1, 0};
    double distance = 5;
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Orbit&) const = default;
  };

  /// Metres from the centre. Zooming slows as it nears them.
  void set_distance_limits(double least, double greatest);

  /// These put the eye there at once, cancelling any glide. Given a pose, the centre lies along the
  /// gaze, as far away as it was, or on the floor if that is nearer.
  void place(const glm::dvec3& eye, const glm::dvec3& centre);
  void place(const Pose& pose);
  /// Goes back to exactly what `orbit` returned, at rest, cancelling any glide.
  void restore(const Orbit& orbit);
  /// As `place`, for fingers that carry the view: `keep_indoors` holds it back like a turn or a
  /// zoom.
  void carry(const glm::dvec3& eye, const glm::dvec3& centre);

  /// These cancel a glide. The gaze turns left and up by these radians, so a drag to the right and
  /// down, which the scene follows, makes both negative.
  void turn(double yaw, double pitch);
  /// Notches of a wheel, or fractions of one; positive is closer.
  void zoom(double notches);

  /// Re-centres on the viewpoint's target, and ends with the eye where a visitor's would be.
  void glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                const config::Settings& settings);
  /// Flies to an eye at any height, as for a view from above, and over the walls of `area`.
  void glide_to(const glm::dvec3& eye, const glm::dvec3& centre, const config::Settings& settings,
                const WalkableArea& area = {});
  void cancel_glide();

  void advance(double seconds);
  /// Call it after each move. An eye that is in a room of a building then stays there: walls draw
  /// it in, it stops short of the wall that its centre is on, and zooming out lifts it over them.
  void keep_indoors(const WalkableArea& area);

  /// The view as it is now, with the yaw of `pose`.
  Orbit orbit() const { return {now_.centre, now_.distance, wrap_angle(now_.yaw), now_.pitch}; }
  Pose pose() const;
  const glm::dvec3& centre() const { return now_.centre; }
  double distance() const { return now_.distance; }
  bool gliding() const { return flight_.has_value(); }
  /// From 0 to 1: how far to darken the view, during a glide that has no route.
  double fade() const { return flight_ ? flight_->glide.clock.fade() : 0; }
  /// The glides that have ended since the last call.
  std::vector<Arrival> take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  struct Flight {
    Glide glide;
    double start_height = 0;
    double start_distance = 0;
    double end_distance = 0;
    double steepness = 1;  // above 1, the lower end of the flight is more nearly vertical
  };
  static Orbit orbit_of(const Pose& pose, double distance);
  static void keep_above_floor(Orbit& orbit);
  void fly(GlidePath path, const glm::dvec3& centre, const WalkableArea& area,
           const config::Settings& settings);
  static Pose pose_in(const Flight& flight, double progress);
  static bool clears_walls(const Flight& flight, const WalkableArea& area);
  void end_glide(bool cancelled);
  void rest_at(const Orbit& orbit);

  Orbit now_;
  Orbit goal_;
  Orbit checked_;             // as `keep_indoors` last left it
  bool backing_out_ = false;  // the latest move was a zoom outward
  bool hemmed_in_ = false;    // a wall holds the eye nearer than its goal
  double least_distance_ = 0.25;
  double greatest_distance_ = 60;
  std::optional<Flight> flight_;
  std::vector<Arrival> arrivals_;
};

}  // namespace vitrine::camera
