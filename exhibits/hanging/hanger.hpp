#pragma once

#include <optional>
#include <vector>

#include "exhibits/hanging/premises.hpp"
#include "exhibits/hanging/snapping.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

/// Where a piece would be if it were dropped now.
struct Proposal {
  Berth berth;
  std::optional<float> elevation;  // of its middle, if it is on a wall
  std::vector<GuideLine> guides;   // to which it has snapped
};

/// What is wrong with a place.
struct Objection {
  enum class Kind { overlaps_exhibit, overlaps_fixture, blocks_way };

  Kind kind = Kind::blocks_way;
  std::size_t other = 0;  // the exhibit that it overlaps

  bool operator==(const Objection&) const = default;
};

/// Works out new places for one piece of a layout, while the others stay. It never changes, so any
/// thread may ask it. A `snap` is the distance in metres from which a guide attracts; 0 is none.
class Hanger {
 public:
  /// `space` is what the piece's blueprint asks for, and `building` is null for a single room.
  /// `company` are the exhibits that move with it, and so are never in its way.
  Hanger(const Layout& layout, const Building* building, std::size_t piece, Space space,
         const std::vector<std::size_t>& company = {});

  /// Where it is now.
  const Proposal& at_rest() const { return rest_; }
  /// What hangs goes flush on the nearest wall, or on a panel where no wall is large enough.
  Proposal at(const glm::vec2& spot, std::optional<float> elevation, float snap = 0) const;
  /// For a pointer that took hold of it at `grip`, a point of the world. `snap` is for a metre's
  /// distance, and grows with it. Nothing if the ray meets no wall and no floor.
  std::optional<Proposal> along(const pointers::Ray& ray, const glm::vec3& grip, float snap) const;
  /// On the spot. If it `snaps`, it prefers multiples of 15 degrees.
  Proposal turned_to(float yaw, bool snaps) const;

  /// Of the piece or its company. It is quick enough for every frame.
  std::optional<Objection> find_overlap(const Berth& berth) const;
  /// The same, and whether visitors can still get everywhere, which can take a millisecond or two.
  std::optional<Objection> judge(const Berth& berth) const;

 private:
  bool hangs() const { return space_.mounting != Mounting::standing; }
  bool fits_on(const HangingWall& wall) const;
  const HangingWall* nearest_wall(const glm::vec2& spot) const;
  Proposal on_wall(const HangingWall& wall, glm::vec2 middle, float snap) const;
  Proposal on_floor(glm::vec2 spot, float snap) const;
  std::optional<Objection> overlap_of_one(const Berth& berth) const;

  Space space_;
  Premises premises_;
  Proposal rest_;
  std::vector<Berth> company_;  // placed in the frame of the piece
};

}  // namespace vitrine::exhibits
