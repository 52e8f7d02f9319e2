#include "exhibits/maths/integration/attempts.hpp"

#include <optional>

namespace vitrine::exhibits::maths::integration {
namespace {

/// Work is in millions of steps. A million take about two milliseconds.
struct Rung {
  std::size_t nodes;
  double tolerance;
  std::size_t most_cells;
  double for_refining;
  double in_all;
};

constexpr Rung quick_rung{12, 3e-4, 60, 0.8, 6};
/// The first finds what diverges, the second six figures, and the third enough for a closed form.
constexpr std::array<Rung, 3> full_rungs{
    {{12, 1e-3, 300, 120, 180}, {16, 1e-7, 300, 300, 400}, {24, 1e-12, 300, 150, 200}}};
constexpr double worth_climbing = 120;  // after a rung that took more work, the next would fail

/// For a set so intricate that its limits cannot be found in time.
constexpr Rung quick_last_resort{8, 1, 0, 0, 6};
constexpr Rung full_last_resort{12, 1e-4, 0, 50, 200};

}  // namespace

Tally best_attempt(const std::function<Tally(Plan&)>& attempt, Effort effort,
                   std::size_t summands) {
  const auto steps = [&](double millions) {
    return static_cast<std::size_t>(millions * 1e6) / summands;
  };
  std::optional<Tally> best;
  double disagreement = 0;
  const auto climb = [&](const Rung& rung) {
    Plan plan{GaussRule(rung.nodes), rung.tolerance, rung.most_cells,
              Budget(steps(rung.for_refining), steps(rung.in_all)), best ? best->size : 0};
    const Tally tally = attempt(plan);
    if (plan.budget.is_gone()) {
      return false;
    }
    if (best && tally.trouble == Trouble::none) {
      const double gap = largest_part(tally.value - best->value);
      disagreement = gap > tally.error + best->error + 1e-13 * tally.size ? gap : 0;
    }
    if (!best || !plan.budget.is_low() || tally.error < best->error ||
        tally.trouble != Trouble::none) {
      best = tally;
    }
    return tally.trouble == Trouble::none && plan.budget.spent() < steps(worth_climbing);
  };
  if (effort == Effort::quick) {
    climb(quick_rung);
  } else {
    for (std::size_t i = 0; i < full_rungs.size() && climb(full_rungs[i]);) {
      ++i;
    }
  }
  if (!best) {
    climb(effort == Effort::quick ? quick_last_resort : full_last_resort);
  }
  Tally result = best.value_or(Tally{.error = infinity});
  result.error += disagreement;
  return result;
}

}  // namespace vitrine::exhibits::maths::integration
