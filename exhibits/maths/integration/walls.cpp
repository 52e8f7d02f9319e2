#include "exhibits/maths/integration/walls.hpp"

#include <map>
#include <numbers>
#include <set>

#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

int degree_along(const Tape& tape, int axis) {
  using enum Operation;
  std::vector<int> degrees;
  degrees.reserve(tape.instructions().size());
  for (const Instruction& step : tape.instructions()) {
    if (operand_count(step.operation) == 0) {
      degrees.push_back(step.operation == input && static_cast<int>(step.a) == axis ? 1 : 0);
      continue;
    }
    const int a = degrees[step.a];
    const int b = degrees[step.b];
    int degree = a + b == 0 ? 0 : Wall::no_degree;
    if (step.operation == add || step.operation == subtract || step.operation == negate ||
        (step.operation == divide && b == 0)) {
      degree = std::max(a, b);
    } else if (step.operation == multiply || step.operation == square) {
      degree = std::min(a + b, Wall::no_degree);
    }
    degrees.push_back(degree);
  }
  return degrees[tape.outputs().front()];
}

/// Whether they are polynomials, and one is a multiple of the other.
bool are_one_wall(const Wall& a, const Wall& b, const Region& bounds) {
  if (a.degrees != b.degrees || std::ranges::max(a.degrees) > 8) {
    return false;
  }
  std::optional<double> first;
  for (const double seed : {1.0, 2.0, 3.0, 4.0, 5.0}) {
    const glm::dvec3 site =
        bounds.min + bounds.size() * glm::fract(seed * seed * glm::dvec3(0.8191, 0.6710, 0.5497));
    const double ratio = a.function(site) / b.function(site);
    first = first.value_or(ratio);
    if (!(std::abs(ratio - *first) <= 1e-13 * std::abs(ratio))) {
      return false;
    }
  }
  return true;
}

class WallFinder {
 public:
  using Indices = std::set<std::size_t>;

  WallFinder(const Region& bounds, Budget& budget) : bounds_(bounds), budget_(budget) {}

  void add_breaks(const Function& function) { breaks_in(builder_.splice(function.tape())); }

  void add_zeros(const Function& function, bool is_surface) {
    const Slot slot = builder_.splice(function.tape());
    breaks_in(slot);
    for (const std::size_t index : zeros_of(slot)) {
      walls_[index].is_surface = walls_[index].is_surface || is_surface;
    }
  }

  void add_face(int axis, double place) { zeros_of(less(builder_.input(axis), place)); }

  std::vector<Wall> take() { return std::move(walls_); }

 private:
  static Indices both(Indices a, const Indices& b) {
    a.insert(b.begin(), b.end());
    return a;
  }

  Slot less(Slot slot, double number) {
    return builder_.apply(Operation::subtract, slot, builder_.constant(number));
  }

  Interval values_of(Slot slot) {
    budget_.spend(2 * Budget::wide_step * builder_.size());
    Interval values;
    builder_.finish({slot}).evaluate(bounds_.min, bounds_.max, {&values, 1});
    return values;
  }

  Indices breaks_in(Slot slot) {
    const Instruction step = builder_.at(slot);
    if (operand_count(step.operation) == 0 || budget_.is_gone()) {
      return {};
    }
    if (!breaks_.contains(slot)) {
      const Indices earlier = both(breaks_in(step.a), breaks_in(step.b));
      breaks_[slot] = both(earlier, own_breaks(step));
    }
    return breaks_[slot];
  }

  Indices own_breaks(const Instruction& step) {
    using enum Operation;
    switch (step.operation) {
      case divide:
        return zeros_of(step.b);
      case power:
      case odd_power:
      case sqrt:
      case abs:
      case sign:
      case ln:
        return zeros_of(step.a);
      case min:
      case max:
        return zeros_of(builder_.apply(subtract, step.a, step.b));
      case atan2:
        return both(zeros_of(step.a), zeros_of(step.b));
      case floor:
        return zeros_of(builder_.apply(
            sin, builder_.apply(multiply, step.a, builder_.constant(std::numbers::pi))));
      case tan:
        return zeros_of(builder_.apply(cos, step.a));
      case asin:
      case acos:
      case acosh:
      case atanh:
        return both(zeros_of(less(step.a, 1)), zeros_of(less(step.a, -1)));
      default:
        return {};
    }
  }

  Indices zeros_of(Slot slot) {
    if (!zeros_.contains(slot)) {
      const bool has_none =
          builder_.constant_at(slot) || budget_.is_gone() || !values_of(slot).contains(0);
      zeros_[slot] = has_none ? Indices{} : zeros_of_factors(slot);
    }
    return zeros_[slot];
  }

  Indices zeros_of_factors(Slot slot) {
    using enum Operation;
    const Instruction step = builder_.at(slot);
    switch (step.operation) {
      case multiply:
        return both(zeros_of(step.a), zeros_of(step.b));
      case divide:
      case power:
      case odd_power:
      case negate:
      case square:
      case sqrt:
      case abs:
      case sign:
        return zeros_of(step.a);
      case exp:
        return {};
      case add:
        // x^2 + y^2 is 0 only where x and y are, and those are far easier to find.
        if (values_of(step.a).low >= 0 && values_of(step.b).low >= 0) {
          return both(zeros_of(step.a), zeros_of(step.b));
        }
        return wall_at(slot);
      default:
        return wall_at(slot);
    }
  }

  Indices wall_at(Slot slot) {
    const Indices inner = breaks_in(slot);
    Wall wall{Function(builder_.finish({slot}))};
    wall.inner.assign(inner.begin(), inner.end());
    wall.axes = axes_of(wall.function.tape());
    TapeBuilder builder;
    const Slot value = builder.splice(wall.function.tape());
    bool varies = false;
    for (int axis = 0; axis < 3; ++axis) {
      wall.degrees[axis] = degree_along(wall.function.tape(), axis);
      const Slot slope = builder.derivative(value, axis);
      varies = varies || builder.constant_at(slope) != 0.0;
      wall.along[axis] = builder.finish(
          {value, slope, wall.degrees[axis] == 2 ? builder.derivative(slope, axis) : slope});
    }
    budget_.spend(100 * builder.size() + 10 * walls_.size());
    if (!varies) {
      return {};  // it only steps, at its inner walls
    }
    for (std::size_t i = 0; i < walls_.size(); ++i) {
      if (are_one_wall(walls_[i], wall, bounds_)) {
        return {i};
      }
    }
    walls_.push_back(std::move(wall));
    return {walls_.size() - 1};
  }

  Region bounds_;
  Budget& budget_;
  TapeBuilder builder_;
  std::map<Slot, Indices> breaks_;
  std::map<Slot, Indices> zeros_;
  std::vector<Wall> walls_;
};

}  // namespace

std::vector<Wall> find_walls(const SiteSet& set, const std::vector<Function>& integrands,
                             Budget& budget) {
  WallFinder finder(set.bounds, budget);
  if (set.equation) {
    finder.add_zeros(*set.equation, true);
  }
  for (const Function& condition : set.conditions) {
    finder.add_zeros(condition, false);
  }
  for (const std::vector<Function>* functions : {&set.required, &integrands}) {
    for (const Function& function : *functions) {
      finder.add_breaks(function);
    }
  }
  for (int axis = 0; axis < set.dimensions; ++axis) {
    for (const double place : {set.bounds.min[axis], set.bounds.max[axis]}) {
      Region face = set.bounds;
      face.min[axis] = face.max[axis] = place;
      if (set.may_meet_closely(face, budget)) {
        finder.add_face(axis, place);
      }
    }
  }
  return finder.take();
}

std::vector<Wall> find_breaks(const Region& bounds, const std::vector<Function>& functions,
                              Budget& budget) {
  WallFinder finder(bounds, budget);
  for (const Function& function : functions) {
    finder.add_breaks(function);
  }
  return finder.take();
}

}  // namespace vitrine::exhibits::maths::integration
