#include "exhibits/layout/spacing.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace vitrine::exhibits {
namespace {

// Element [run][end] is the first thing of that run in the cheapest way to fill the runs up to it
// with the things before `end`. A run costs the square of its load, so that loads even out.
std::vector<std::vector<std::size_t>> cheapest_breaks(
    std::span<const float> widths, std::span<const Run> runs, float gap,
    std::span<const std::optional<Placement>> homes) {
  constexpr double cost_of_straying = 1e5;  // more than any unevenness
  constexpr double impossible = std::numeric_limits<double>::infinity();
  std::vector<double> cost(widths.size() + 1, impossible);
  cost[0] = 0;
  std::vector<std::vector<std::size_t>> breaks;
  for (const Run& run : runs) {
    std::vector<double> next = cost;
    std::vector<std::size_t>& first_of = breaks.emplace_back(cost.size());
    std::iota(first_of.begin(), first_of.end(), 0);
    for (std::size_t first = 0; first < widths.size(); ++first) {
      float load = 0;
      double strays = 0;
      for (std::size_t end = first + 1; end <= widths.size() && cost[first] < impossible; ++end) {
        load += widths[end - 1] + gap;
        if (load > run.length()) {
          break;
        }
        strays += !homes.empty() && has_strayed(homes[end - 1], run.frame) ? 1 : 0;
        const double total =
            cost[first] + run.reluctance * load * load / run.length() + strays * cost_of_straying;
        if (total < next[end]) {
          next[end] = total;
          first_of[end] = first;
        }
      }
    }
    cost = std::move(next);
  }
  return breaks;
}

}  // namespace

bool fits_in_order(std::span<const float> widths, std::span<const Run> runs, float gap) {
  std::size_t next = 0;
  for (const Run& run : runs) {
    float load = 0;
    for (; next < widths.size(); ++next) {
      load += widths[next] + gap;
      if (load > run.length()) {
        break;
      }
    }
  }
  return next == widths.size();
}

std::vector<Slot> space_evenly(std::span<const float> widths, std::span<const Run> runs,
                               float gap) {
  return space_on_home_walls(widths, runs, gap, {});
}

bool has_strayed(const std::optional<Placement>& home, const Placement& now) {
  return home && (glm::dot(home->front(), now.front()) < 0.9F ||
                  std::abs(to_local(*home, now.position).y) > 0.05F);
}

std::vector<Slot> space_on_home_walls(std::span<const float> widths, std::span<const Run> runs,
                                      float gap, std::span<const std::optional<Placement>> homes) {
  // Farther apart than this, pieces no longer read as a group.
  const float widest_gap = std::max(gap, 2.4F);
  const auto breaks = cheapest_breaks(widths, runs, gap, homes);
  std::vector<Slot> slots(widths.size());
  std::size_t end = widths.size();
  for (std::size_t index = runs.size(); index-- > 0 && end > 0;) {
    const std::size_t first = breaks[index][end];
    const auto own = widths.subspan(first, end - first);
    const auto count = static_cast<float>(own.size());
    const float spare = runs[index].length() - std::accumulate(own.begin(), own.end(), 0.0F);
    const float between = std::clamp(spare / (count + 0.5F), gap, widest_gap);
    float left = runs[index].from + (spare - between * (count - 1)) / 2;
    for (std::size_t thing = first; thing < end; ++thing) {
      slots[thing] = {index, left};
      left += widths[thing] + between;
    }
    end = first;
  }
  return slots;
}

}  // namespace vitrine::exhibits
