#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "exhibits/layout/layout.hpp"
#include "exhibits/layout/patch.hpp"

namespace vitrine::exhibits {

struct LayoutFault {
  enum class Kind { overlaps_exhibit, overlaps_obstacle, off_the_floor, unreachable };

  Kind kind = Kind::unreachable;
  std::size_t berth = 0;
  std::size_t other = 0;  // the earlier exhibit, or the obstacle, that it overlaps
};

/// What hangs fills its extent. What stands is its piece and furniture, with air between them.
std::vector<Patch> solid_patches(const Berth& berth);
bool berths_overlap(const Berth& a, const Berth& b);

/// For each exhibit, the first other or the obstacle that it overlaps.
std::vector<std::optional<LayoutFault>> find_overlaps(const Brief& brief, const Layout& layout);

/// What an author's positions have made impossible: at most one fault for each exhibit.
std::vector<LayoutFault> find_faults(const Brief& brief, const Layout& layout);

}  // namespace vitrine::exhibits
