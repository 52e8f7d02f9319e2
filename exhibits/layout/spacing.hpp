#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/draft.hpp"

namespace vitrine::exhibits {

struct Slot {
  std::size_t run = 0;
  float left = 0;  // along the run
};

/// Whether things of these widths go into the runs, in order, each with half of `gap` on each side.
bool fits_in_order(std::span<const float> widths, std::span<const Run> runs, float gap);

/// Shares them out, in order, so that the runs are filled alike, and spaces those of each run
/// evenly about its middle. They must fit.
std::vector<Slot> space_evenly(std::span<const float> widths, std::span<const Run> runs, float gap);

/// The same, but with as many as the order allows on the walls of their `homes`, of which there is
/// one for each width, or none at all.
std::vector<Slot> space_on_home_walls(std::span<const float> widths, std::span<const Run> runs,
                                      float gap, std::span<const std::optional<Placement>> homes);

/// Whether there is a home, and `now` is not in the face of the same wall.
bool has_strayed(const std::optional<Placement>& home, const Placement& now);

}  // namespace vitrine::exhibits
