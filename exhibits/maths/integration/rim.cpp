#include "exhibits/maths/integration/adaptive.hpp"
#include "exhibits/maths/integration/limits.hpp"
#include "exhibits/maths/integration/sweep.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// A point that is missed would go unnoticed, so this does not depend on the plan.
constexpr std::size_t cells_for_rim = 400;

/// The function with one of its instructions taken to be 0.
Function without(const Tape& tape, std::size_t index) {
  std::vector<Instruction> steps = tape.instructions();
  steps[index] = {};
  TapeBuilder builder;
  return Function(builder.finish({builder.splice({steps, tape.outputs()})}));
}

/// The points at which planes across one axis meet the edge of a surface.
class RimPoints {
 public:
  RimPoints(const SiteSet& set, const Function& equation, int axis) : set_(set), axis_(axis) {
    for (const Function& condition : set.conditions) {
      add_edge(equation, condition);
    }
    // A surface also ends where what is under a root in its equation turns negative.
    const std::vector<Instruction>& steps = equation.tape().instructions();
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Instruction& step = steps[i];
      if (step.operation == Operation::sqrt ||
          (step.operation == Operation::power && steps[step.b].constant > 0)) {
        TapeBuilder builder;
        const Slot under = builder.splice({steps, {step.a}});
        const Function lack(builder.finish({builder.apply(Operation::negate, under)}));
        if (lack.over(set.bounds.min, set.bounds.max).high > 0) {
          add_edge(without(equation.tape(), i), lack);
        }
      }
    }
  }

  /// Each counts by whether the edge goes up or down the axis there.
  Tally sum_at(double place, const Density& density, Budget& budget) const {
    Region slice = set_.bounds;
    slice.min[axis_] = slice.max[axis_] = place;
    Tally total;
    std::vector<glm::dvec3> seen;  // two conditions may give the same edge
    for (const auto& [equation, condition, system] : edges_) {
      const auto earlier = static_cast<std::ptrdiff_t>(seen.size());
      for (const Solution& solution : system.solve(slice, set_, cells_for_rim, budget)) {
        const glm::dvec3& site = solution.site;
        const auto is_same = [&](const glm::dvec3& other) {
          return glm::distance(other, site) < 1e-12 * glm::length(slice.size());
        };
        const glm::dvec3 way = glm::cross(glm::normalize(equation.jet(site).gradient),
                                          glm::normalize(condition.jet(site).gradient));
        // A condition that only touches the surface gives it no edge.
        if (solution.is_simple && glm::length(way) > 1e-4 && set_.holds(site, budget, 1e-12) &&
            std::none_of(seen.begin(), seen.begin() + earlier, is_same)) {
          total.add(density.at(site, budget), glm::sign(way[axis_]));
          seen.push_back(site);
        }
      }
    }
    return total;
  }

 private:
  struct Edge {
    Function equation;
    Function condition;
    EquationSystem system;
  };

  void add_edge(const Function& equation, const Function& condition) {
    TapeBuilder builder;
    const std::vector both{builder.splice(equation.tape()), builder.splice(condition.tape())};
    if (auto system = EquationSystem::of(builder, both, 7U & ~axis_bit(axis_))) {
      edges_.push_back({equation, condition, std::move(*system)});
    }
  }

  const SiteSet& set_;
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
