#pragma once

#include <span>
#include <string>
#include <variant>

#include "camera/mover.hpp"
#include "shell/room/ground.hpp"

namespace vitrine::room {

/// One thing that a visitor asks of their body.
struct Command {
  struct Face {};
  struct Tick {
    camera::MoveInput input;
    double looked = 0;
  };
  /// A tick in which a headset's wearer moves. It goes no further than a tick of walking.
  struct Step {
    glm::dvec2 by{0};
  };
  struct Glide {
    camera::Viewpoint to;
    double seconds = 0;  // the visitor's own choice
  };
  /// Ends a glide. Without one it stops the body, as a glide that ends as it begins does.
  struct Halt {};
  /// Stands there at once, or as near as there is room.
  struct Teleport {
    glm::dvec3 feet{0};
  };
  struct Enter {
    std::string scene;
  };
  using Deed = std::variant<Face, Tick, Step, Glide, Halt, Teleport, Enter>;

  double yaw = 0;  // before the deed
  double pitch = 0;
  Deed deed;

  template <typename... Deeds>
  bool is() const {
    return (std::holds_alternative<Deeds>(deed) || ...);
  }
};

/// Null if there is none.
const Ground* find_ground(std::span<const Ground> grounds, std::string_view scene);

/// Whether a wall stands on the straight line between two spots. Furniture does not count.
bool is_walled_off(const Ground& ground, glm::dvec2 from, glm::dvec2 to);

/// What commands move. The server and the client run the same ones, and get the same bits.
class Body {
 public:
  camera::MoveState state;
  const Ground* ground = nullptr;  // without one, nothing moves

  void apply(const Command& command, std::span<const Ground> grounds);
  /// As the server does it: a glide or a teleport to a place that is shut off does nothing, and
  /// returns false.
  bool apply_if_allowed(const Command& command, std::span<const Ground> grounds);
  /// Stays in its scene after a reload. If that has changed, a glide ends, and a body that is in a
  /// new wall steps out.
  void move_to(std::span<const Ground> grounds);

 private:
  void step(glm::dvec2 by);
  void glide(const Command::Glide& asked);
  void stand_at(const glm::dvec3& feet);

  camera::GlidePathCache glide_path_;
};

}  // namespace vitrine::room
