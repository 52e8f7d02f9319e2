#include "exhibits/maths/integration/adaptive.hpp"
#include "exhibits/maths/integration/limits.hpp"
#include "exhibits/maths/integration/sweep.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// A point that is missed would go unnoticed, so this does not depend on the plan.
constexpr std::size_t cells_for_rim = 400;

/// The points at which planes across one axis meet the edge of a surface.
class RimPoints {
 public:
  RimPoints(const SiteSet& set, const Function& equation, int axis)
      : set_(set), equation_(equation), axis_(axis) {
    const Axes across = 7U & ~axis_bit(axis);
    for (const Function& condition : set.conditions) {
      TapeBuilder builder;
      auto system = EquationSystem::of(
          builder, {builder.splice(equation.tape()), builder.splice(condition.tape())}, across);
      if (system) {
        edges_.push_back({condition, std::move(*system)});
      }
    }
  }

  /// Each counts by whether the edge goes up or down the axis there.
  Tally sum_at(double place, const Density& density, Budget& budget) const {
    Region slice = set_.bounds;
    slice.min[axis_] = slice.max[axis_] = place;
    Tally total;
    std::vector<glm::dvec3> seen;  // two conditions may give the same edge
    for (const auto& [condition, system] : edges_) {
      const auto earlier = static_cast<std::ptrdiff_t>(seen.size());
      for (const Solution& solution : system.solve(slice, set_, cells_for_rim, budget)) {
        const glm::dvec3& site = solution.site;
        const auto is_same = [&](const glm::dvec3& other) {
          return glm::distance(other, site) < 1e-12 * glm::length(slice.size());
        };
        if (solution.is_simple && set_.holds(site, budget, 1e-12) &&
            std::none_of(seen.begin(), seen.begin() + earlier, is_same)) {
          const glm::dvec3 way =
              glm::cross(equation_.jet(site).gradient, condition.jet(site).gradient);
          total.add(density.at(site, budget), glm::sign(way[axis_]));
          seen.push_back(site);
        }
      }
    }
    return total;
  }

 private:
  struct Edge {
    Function condition;
    EquationSystem system;
  };

  const SiteSet& set_;
  const Function& equation_;
  int axis_;
  std::vector<Edge> edges_;
};

}  // namespace

Tally sweep_rim(const SiteSet& set, const std::vector<Wall>& walls, const Density& density,
                int axis, Plan& plan) {
  if (!set.equation) {
    return {};
  }
  const RimPoints rim(set, *set.equation, axis);
  const std::array axes{axis, (axis + 1) % 3, (axis + 2) % 3};
  Limits limits(set, walls, axes, 6 * plan.most_cells, plan.budget);
  const auto sample = [&](auto places, auto /*slacks*/, std::span<Tally> samples) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      samples[i] = rim.sum_at(places[i], density, plan.budget);
    }
  };
  return integrate_pieces(limits.pieces(glm::dvec3(0), plan.budget), sample,
                          {plan.rule, plan.tolerance, 0, 200, 5, 1e-7 * set.bounds.size()[axis]},
                          plan.budget);
}

}  // namespace vitrine::exhibits::maths::integration
