#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "exhibits/layout/layout.hpp"
#include "exhibits/layout/patch.hpp"

namespace vitrine::exhibits {

inline constexpr float half_turn = 3.14159265F;
inline constexpr float panel_thickness = 0.16F;

/// A straight stretch along the X axis of a frame, whose exhibits face the frame's +Z.
struct Run {
  Placement frame;
  float from = 0;
  float to = 0;
  std::optional<glm::vec4> cutaway;
  float reluctance = 1;  // a run is filled more thinly than those with less

  float length() const { return to - from; }
};

/// One try at laying a brief out on a floor of some size.
struct Draft {
  Draft(const Brief& wanted, const glm::vec2& floor);

  const Brief* brief;
  glm::vec2 floor_size;
  Placement room;       // a quarter turn of the world, in which the visitor looks along +Z
  glm::vec2 half_room;  // half the floor's size, in that frame
  glm::vec2 start;      // in the world
  std::vector<std::optional<Berth>> berths;
  std::optional<TitleBerth> title;
  std::vector<Furniture> furniture;             // that belongs to no exhibit
  std::vector<Patch> claims;                    // nothing more may be put on these
  std::vector<std::optional<Placement>> homes;  // none, or for each wish a wall to keep to

  void add(const Furniture& piece);
  /// Gives a wish its place, and claims that and the way to its viewpoint.
  void settle(std::size_t wish, Berth berth);
  bool on_floor(const Patch& patch) const;
  bool is_free(const Patch& patch) const;
  /// The stretches of `run` that have no claim between `behind` and `ahead` of it.
  std::vector<Run> free_parts(const Run& run, float behind, float ahead) const;

  /// Left, far, right and back, as seen from the start.
  std::array<Run, 4> walls() const;
};

/// What an exhibit needs at less than its full size.
Space shrunk(Space space, float scale, float raised_by);
/// How far a piece that hangs is raised at that scale, so that its middle stays near the eye.
float rise_at(const Space& space, float scale);

/// Makes what hangs stand free, on a panel of its own.
Space on_panel(Space space);

}  // namespace vitrine::exhibits
