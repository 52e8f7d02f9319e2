#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "camera/footprint.hpp"
#include "camera/scratch.hpp"

namespace vitrine::camera {

/// Touching a footprint, to within this many metres, is clear of it.
inline constexpr double touching = 1e-9;

/// A floor and what stands on it, indexed so that a query costs nothing for things far away.
class WalkableArea {
 public:
  /// A bare floor, too wide to walk off.
  WalkableArea();
  WalkableArea(const Extent& floor, std::vector<Footprint> footprints,
               double ceiling = std::numeric_limits<double>::infinity());

  const Extent& floor() const { return floor_; }
  /// Metres above the floor. It stops a jump.
  double ceiling() const { return ceiling_; }
  /// In an order of the area's own, which does not depend on the order given.
  const std::vector<Footprint>& footprints() const { return footprints_; }

  /// Those whose bounds meet `region`, in the order of `footprints()`.
  std::vector<const Footprint*> footprints_in(const Extent& region) const;
  std::pmr::vector<const Footprint*> footprints_in(const Extent& region, Scratch& scratch) const;

  /// The same floor without what feet can climb on, if they get up to `reach` metres above it.
  WalkableArea above(double reach) const;

  /// Whether a body of this radius stands wholly on the floor and in no footprint.
  bool is_clear(glm::dvec2 spot, double radius) const;
  /// `spot` itself if it is clear; nothing if the floor has no room anywhere.
  std::optional<glm::dvec2> nearest_clear(glm::dvec2 spot, double radius) const;

 private:
  struct Branch {
    Extent bounds;
    std::uint32_t first = 0;  // the footprints below it
    std::uint32_t count = 0;
    std::uint32_t next = 0;  // the first branch that is not below it
  };
  void index(std::uint32_t first, std::uint32_t count);
  template <typename List>
  List gather(const Extent& region, List found) const;

  Extent floor_;
  double ceiling_ = std::numeric_limits<double>::infinity();
  std::vector<Footprint> footprints_;
  std::vector<Branch> branches_;  // a bounding-box tree, depth first
};

}  // namespace vitrine::camera
