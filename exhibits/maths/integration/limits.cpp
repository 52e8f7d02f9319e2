#include "exhibits/maths/integration/limits.hpp"

#include <bit>

namespace vitrine::exhibits::maths::integration {
namespace {

constexpr int even_pieces = 3;
/// Any more are points of a curve along which two walls touch, and mark nothing.
constexpr std::size_t most_rough_cuts = 8;

Axes bits_of(std::span<const int> axes) {
  Axes bits = 0;
  for (const int axis : axes) {
    bits |= axis_bit(axis);
  }
  return bits;
}

}  // namespace

Limits::Limits(const SiteSet& set, const std::vector<Wall>& walls, std::span<const int> axes,
               std::size_t most_cells, Budget& budget)
    : set_(&set),
      walls_(&walls),
      axis_(axes.front()),
      inner_(axes.begin() + 1, axes.end()),
      inner_axes_(bits_of(inner_)),
      most_cells_(most_cells),
      roots_(walls, axis_, set.bounds.along(axis_), inner_axes_) {
  std::vector<const Wall*> deep;
  for (const Wall& wall : walls) {
    if ((wall.axes & inner_axes_) != 0 && most_cells > 0) {
      deep.push_back(&wall);
    }
  }
  const auto fix_the_variable = [&](const Wall* a, const Wall* b) {
    const Axes both = a->axes | b->axes;
    return (both & axis_bit(axis_)) != 0 && std::popcount(both) == 2;
  };
  for (std::size_t i = 0; i < deep.size() && !budget.is_gone(); ++i) {
    add_system({deep[i]}, budget);
    for (std::size_t j = 0; j < i; ++j) {
      add_system({deep[i], deep[j]}, budget);
      for (std::size_t k = 0; k < j && inner_.size() == 2; ++k) {
        if (!fix_the_variable(deep[i], deep[j]) && !fix_the_variable(deep[i], deep[k]) &&
            !fix_the_variable(deep[j], deep[k])) {
          add_system({deep[i], deep[j], deep[k]}, budget);
        }
      }
    }
  }
}

void Limits::add_system(const std::vector<const Wall*>& meeting, Budget& budget) {
  using enum Operation;
  const auto reads_it = [&](const Wall* wall) { return (wall->axes & axis_bit(axis_)) != 0; };
  if (std::ranges::none_of(meeting, reads_it) || budget.is_gone()) {
    return;
  }
  TapeBuilder builder;
  std::vector<Slot> equations;
  equations.reserve(3);
  for (const Wall* wall : meeting) {
    equations.push_back(builder.splice(wall->function.tape()));
  }
  const auto slope = [&](std::size_t wall, std::size_t inner) {
    return builder.derivative(equations[wall], inner_[inner]);
  };
  if (meeting.size() == 1) {
    for (std::size_t inner = 0; inner < inner_.size(); ++inner) {
      equations.push_back(slope(0, inner));
    }
  } else if (meeting.size() == inner_.size()) {
    const auto product = [&](Slot a, Slot b) {
      const bool vanishes = builder.constant_at(a) == 0.0 || builder.constant_at(b) == 0.0;
      return vanishes ? builder.constant(0) : builder.apply(multiply, a, b);
    };
    const Slot first = product(slope(0, 0), slope(1, 1));
    equations.push_back(builder.apply(subtract, first, product(slope(0, 1), slope(1, 0))));
  }
  if (auto system = EquationSystem::of(builder, equations, inner_axes_ | axis_bit(axis_))) {
    systems_.push_back(std::move(*system));
  }
  budget.spend(100 * builder.size());
}

void Limits::add_cut(double place, double margin) {
  const auto after = std::ranges::lower_bound(cuts_, place);
  margin += 8e-16 * std::abs(place);
  if (after != cuts_.begin() && after != cuts_.end() && *after - place > margin &&
      place - *(after - 1) > margin) {
    cuts_.insert(after, place);
  }
}

// The more exact places go in first, and keep out those that only repeat them.
void Limits::add_solutions(const Region& slice, Budget& budget) {
  const double length = slice.size()[axis_];
  std::vector<double> rough;
  for (const EquationSystem& system : systems_) {
    const std::size_t before = rough.size();
    for (const Solution& solution : system.solve(slice, *set_, most_cells_, budget)) {
      const double place = solution.site[axis_];
      const auto repeats = [&](double other) { return std::abs(other - place) < 1e-7 * length; };
      if (solution.is_simple) {
        add_cut(place, 1e-14 * length);
      } else if (std::ranges::none_of(rough, repeats)) {
        rough.push_back(place);
      }
    }
    if (rough.size() > before + most_rough_cuts) {
      rough.resize(before);
    }
  }
  for (const double place : rough) {
    add_cut(place, 1e-6 * length);
  }
}

const std::vector<Range>& Limits::pieces(const glm::dvec3& site, Budget& budget) {
  const Range range = set_->bounds.along(axis_);
  const auto slice_over = [&](double from, double to) {
    Region slice{site, site};
    for (const int axis : inner_) {
      slice.min[axis] = set_->bounds.min[axis];
      slice.max[axis] = set_->bounds.max[axis];
    }
    slice.min[axis_] = from;
    slice.max[axis_] = to;
    return slice;
  };
  cuts_ = {range.min, range.max};
  for (const std::vector<double>& roots : roots_.through(site, budget)) {
    budget.spend(2 + roots.size() * cuts_.size());
    for (const double root : roots) {
      add_cut(root, 0);
    }
  }
  if (!systems_.empty()) {
    add_solutions(slice_over(range.min, range.max), budget);
  }
  for (int i = 1; i < even_pieces && most_cells_ == 0 && !inner_.empty(); ++i) {
    add_cut(std::lerp(range.min, range.max, static_cast<double>(i) / even_pieces), 0);
  }
  pieces_.clear();
  for (std::size_t i = 1; i < cuts_.size(); ++i) {
    const double margin = 1e-6 * (cuts_[i] - cuts_[i - 1]);
    const Region slice = slice_over(cuts_[i - 1] + margin, cuts_[i] - margin);
    if (inner_.empty() ? set_->holds(slice.centre(), budget)
                       : set_->may_meet_closely(slice, budget, 4)) {
      pieces_.push_back({cuts_[i - 1], cuts_[i]});
    }
  }
  return pieces_;
}

const std::vector<double>& Limits::crossings(glm::dvec3 site, Budget& budget) {
  const std::vector<std::vector<double>>& roots = roots_.through(site, budget);
  cuts_.clear();
  for (std::size_t i = 0; i < roots.size(); ++i) {
    for (std::size_t k = 0; k < roots[i].size() && (*walls_)[i].is_surface; ++k) {
      site[axis_] = roots[i][k];
      if (set_->holds(site, budget, 1e-14)) {
        cuts_.push_back(roots[i][k]);
      }
    }
  }
  return cuts_;
}

}  // namespace vitrine::exhibits::maths::integration
