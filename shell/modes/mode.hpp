#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/gtc/matrix_transform.hpp>

#include "camera/first_person_rig.hpp"
#include "camera/lens_shift.hpp"
#include "camera/viewpoint.hpp"
#include "exhibits/venue/venue.hpp"
#include "pointers/router.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

class Menu;

/// What a mode moves in.
struct World {
  const camera::WalkableArea& area;
  const config::Settings& settings;
  double fov = 1;         // vertical, in radians, narrowed by any zoom
  bool handling = false;  // a pointer holds a control, so the camera must stay still
  camera::LensShift shift;
  double framing = 1;  // the part of that zoom which only fits the piece in focus to the view
};

/// What two fingers did in a frame. Places are on the view a metre from the eye, +Y upward.
struct Pinch {
  glm::dvec2 from{0};
  glm::dvec2 to{0};
  double spread = 1;  // the factor by which they moved apart
};

/// A way of visiting: a camera rig and some pointers, both driven by Input.
class Mode {
 public:
  Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  virtual std::string_view name() const = 0;
  /// Whether the view is a wearer's, and so must never be turned or have anything fixed to it.
  virtual bool in_headset() const { return false; }

  /// These move the eye at once.
  virtual void open(const exhibits::Opening& opening, const World& world) {
    place(opening.start, world);
  }
  virtual void place(const camera::Pose& pose, const World& world) = 0;
  /// Goes on from another mode's eye, which looked at something `gaze_metres` away. By default it
  /// stands on the nearest clear spot, and still faces that.
  virtual void take_over(const camera::Pose& eye, double gaze_metres, const World& world);

  /// Goes back to a view that was saved in any mode. It has a distance if that was an orbit.
  virtual void restore_view(const camera::Pose& eye, std::optional<double> distance,
                            const World& world);
  /// From the eye to the centre that it circles, if it does.
  virtual std::optional<double> orbit_distance() const { return std::nullopt; }

  virtual void glide(const exhibits::GlideRequest& request, const World& world) = 0;

  /// The room has changed, and the eye stays where it is.
  virtual void refit(const exhibits::Opening& /*opening*/) {}

  /// The scene follows the fingers. One has moved `by`, which is measured as a Pinch is.
  virtual void swipe(glm::dvec2 /*by*/) {}
  virtual void pinch(const Pinch& /*pinch*/) {}

  /// Moves the rig, and then aims and presses the pointers.
  virtual void advance(const Input& input, const World& world) = 0;
  virtual std::vector<pointers::Pointer*> pointers() = 0;

  /// A pointer's event that belongs to no control. It may ask for a glide.
  virtual std::optional<camera::Viewpoint> handle(const pointers::PointerEvent& /*event*/) {
    return std::nullopt;
  }

  /// Once in each frame, after the pointers have been routed.
  virtual void attend(const pointers::Router& /*router*/, Menu& /*menu*/, const World& /*world*/) {}

  /// Adds what the visitor sees of the mode itself.
  virtual void draw(render::DrawList& /*list*/, const pointers::Router& /*router*/) const {}

  /// How hard a controller should tick now, from 0 to 1.
  virtual float take_pulse(std::size_t /*hand*/) { return 0; }

  virtual camera::Pose pose() const = 0;
  /// Null in a mode that does not walk.
  virtual const camera::MoveState* body() const { return nullptr; }
  /// Null but in first person, where a walk can be recorded and replayed to the bit.
  virtual camera::FirstPersonRig* walker() { return nullptr; }
  /// Where Input's tracked poses lie in the world.
  virtual glm::mat4 world_from_tracking() const { return glm::identity<glm::mat4>(); }

  virtual bool gliding() const = 0;
  virtual std::vector<camera::Arrival> take_arrivals() = 0;
};

inline constexpr std::array<std::string_view, 3> mode_names{"orbit", "fps", "vr"};

/// `name` is one of `mode_names`.
std::unique_ptr<Mode> make_mode(std::string_view name);
std::unique_ptr<Mode> make_orbit_mode();
std::unique_ptr<Mode> make_first_person_mode();
std::unique_ptr<Mode> make_headset_mode();

}  // namespace vitrine::shell
