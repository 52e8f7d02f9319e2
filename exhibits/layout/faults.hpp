#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "exhibits/layout/layout.hpp"

namespace vitrine::exhibits {

struct LayoutFault {
  enum class Kind { overlaps_exhibit, overlaps_obstacle, off_the_floor, unreachable };

  Kind kind = Kind::unreachable;
  std::size_t berth = 0;
  std::size_t other = 0;  // the earlier exhibit, or the obstacle, that it overlaps
};

/// For each exhibit, the first other or the obstacle that it overlaps.
std::vector<std::optional<LayoutFault>> find_overlaps(const Brief& brief, const Layout& layout);

/// What an author's positions have made impossible: at most one fault for each exhibit.
std::vector<LayoutFault> find_faults(const Brief& brief, const Layout& layout);

}  // namespace vitrine::exhibits
