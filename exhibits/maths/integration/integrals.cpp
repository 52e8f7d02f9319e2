#include "exhibits/maths/integration/integrals.hpp"

#include <optional>

#include "exhibits/maths/integration/attempts.hpp"
#include "exhibits/maths/integration/clipping.hpp"
#include "exhibits/maths/integration/elements.hpp"
#include "exhibits/maths/integration/guided_curve.hpp"
#include "exhibits/maths/integration/rays.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// One of the integrals whose sum is wanted.
using Summand = std::function<Tally(const std::vector<Wall>&, Plan&)>;

/// A domain, made ready for any integral over it.
class Integrator {
 public:
  Integrator(const Domain& domain, Effort effort, JobSystem& jobs)
      : domain_(domain),
        effort_(effort),
        jobs_(jobs),
        clipped_(is_guided() ? Clipped{{domain.site_dimensions, domain.sites}}
                             : clip_to_box(domain)) {}

  /// Moments are of the position from the middle of the box, in diagonals of the box.
  Tally scalar(const std::optional<Function>& of_position, bool with_moments) {
    using enum Operation;
    Elements elements(domain_);
    TapeBuilder& builder = elements.builder();
    const Slot value = of_position ? elements.at_position(*of_position) : builder.constant(1);
    const auto density = [&](Slot element) {
      std::vector<Slot> parts{elements.times(value, element)};
      for (int axis = 0; with_moments && axis < 3; ++axis) {
        const Slot offset = builder.apply(subtract, elements.position()[axis],
                                          builder.constant(domain_.box.centre()[axis]));
        const Slot share = builder.constant(1 / glm::length(domain_.box.size()));
        parts.push_back(elements.times(parts[0], elements.times(offset, share)));
      }
      return Density(builder, parts);
    };
    breaks_.push_back(elements.function(value));
    if (of_position && add_pyramids(breaks_.back())) {
      return total();
    }
    if (is_guided()) {
      add_guided({density(builder.constant(1))});
    } else if (set().equation) {
      // Seen along each axis in turn, with a weight that fades out before the surface is edge on.
      const Triple normal = elements.gradient(*set().equation);
      for (int axis = 0; axis < 3; ++axis) {
        if (builder.constant_at(normal[axis]) != 0.0) {
          const Slot facing = builder.apply(abs, normal[axis]);
          add_sweep(density(builder.apply(divide, facing, elements.length(normal))),
                    Gather::crossings, axis);
        }
      }
    } else {
      const Slot stretch = elements.stretch();
      breaks_.push_back(elements.function(stretch));
      add_sweep(density(stretch), Gather::inside, set().dimensions - 1);
    }
    return total();
  }

  Tally work(const std::vector<Function>& field) {
    const bool round_edge = !is_guided() && set().dimensions > 1;
    Elements elements(domain_, round_edge);
    TapeBuilder& builder = elements.builder();
    const Triple force = along_domain(elements, field);
    if (is_guided()) {
      add_guided({{builder, {force[0]}}, {builder, {force[1]}}, {builder, {force[2]}}});
    } else if (set().equation) {
      for (int axis = 0; axis < 3; ++axis) {
        summands_.emplace_back(
            [this, axis, density = Density(builder, {force[axis]})](const auto& walls, Plan& plan) {
              return sweep_rim(set(), walls, density, axis, plan);
            });
      }
    } else if (round_edge) {
      const Slot by_u = elements.dot(force, elements.tangent(0));
      const Slot by_v = elements.dot(force, elements.tangent(1));
      add_sweep({builder, {builder.apply(Operation::negate, by_u)}}, Gather::ends, 1);
      add_sweep({builder, {by_v}}, Gather::ends, 0);
    } else {
      add_sweep({builder, {elements.dot(force, elements.tangent(0))}}, Gather::inside, 0);
    }
    return total();
  }

  Tally flux(const std::vector<Function>& field) {
    const bool is_solid = set().dimensions == 3 && !set().equation;
    Elements elements(domain_, is_solid);
    TapeBuilder& builder = elements.builder();
    const Triple flow = along_domain(elements, field);
    if (set().dimensions < 3) {
      add_sweep({builder, {elements.dot(flow, elements.normal())}}, Gather::inside, 1);
      return total();
    }
    // Each part of the field goes through the surface's shadow along its own axis.
    for (int axis = 0; axis < 3; ++axis) {
      const Slot side =
          set().equation ? builder.apply(Operation::sign, elements.gradient(*set().equation)[axis])
                         : builder.constant(1);
      if (const Slot part = elements.times(flow[axis], side); builder.constant_at(part) != 0.0) {
        add_sweep({builder, {part}}, is_solid ? Gather::ends : Gather::crossings, axis);
      }
    }
    return total();
  }

  Estimate estimate(const Tally& tally) const {
    if (tally.trouble != Trouble::none) {
      return {no_value, 0, tally.trouble == Trouble::diverges, clipped_.cut_off};
    }
    // Samples that disagree so much may have missed nearly all of it.
    if (tally.error > 0.7 * tally.size && tally.size > 1e-9) {
      return {tally.value.x, infinity, false, clipped_.cut_off};
    }
    const double least = effort_ == Effort::quick ? 1e-6 : 1e-13;
    return {tally.value.x, tally.error + least * tally.size, false, clipped_.cut_off};
  }

 private:
  const SiteSet& set() const { return clipped_.set; }
  bool is_guided() const {
    return !domain_.equations.empty() &&
           domain_.site_dimensions - static_cast<int>(domain_.equations.size()) == 1;
  }

  Triple along_domain(Elements& elements, const std::vector<Function>& field) {
    for (int axis = 0; axis < 3; ++axis) {
      breaks_.push_back(composed(field[axis], domain_.coordinates));
      breaks_.push_back(domain_.coordinates[axis]);
    }
    return elements.at_position(field);
  }

  void add_sweep(const Density& density, Gather gather, int innermost) {
    summands_.emplace_back([=, this](const std::vector<Wall>& walls, Plan& plan) {
      return sweep(set(), walls, density, gather, innermost, plan);
    });
  }

  bool add_pyramids(const Function& integrand) {
    if (set().dimensions < 3 || !domain_.equations.empty()) {
      return false;
    }
    for (Pyramid& pyramid : pyramids_round_pole(set(), integrand)) {
      summands_.emplace_back([part = std::move(pyramid)](const auto& /*walls*/, Plan& plan) {
        return sweep(part.set, part.walls, part.density, Gather::inside, 2, plan);
      });
    }
    return !summands_.empty();
  }

  /// One density is by length, and three are by x, y and z.
  void add_guided(const std::vector<Density>& densities) {
    summands_.emplace_back([=, this](const std::vector<Wall>& walls, Plan& plan) {
      const auto density = [&](const glm::dvec3& site, const glm::dvec3& velocity) {
        Tally sum;
        for (int i = 0; i < static_cast<int>(densities.size()); ++i) {
          sum.add(densities[i].at(site, plan.budget),
                  densities.size() == 1 ? glm::length(velocity) : velocity[i]);
        }
        return sum;
      };
      return follow_guides(domain_, walls, density, plan);
    });
  }

  Tally total() const {
    Budget for_walls(0, effort_ == Effort::quick ? 6'000'000 : 100'000'000);
    const std::vector<Wall> walls = find_walls(set(), breaks_, for_walls);
    std::vector<Tally> parts(summands_.size(), {.error = infinity});
    jobs_.for_each(for_walls.is_gone() ? 0 : parts.size(), [&](std::size_t i) {
      parts[i] = best_attempt([&](Plan& plan) { return summands_[i](walls, plan); }, effort_,
                              parts.size());
    });
    Tally sum;
    for (const Tally& part : parts) {
      sum.add(part);
    }
    return sum;
  }

  const Domain& domain_;
  Effort effort_;
  JobSystem& jobs_;
  Clipped clipped_;
  std::vector<Function> breaks_;  // the summands are smooth wherever these are
  std::vector<Summand> summands_;
};

}  // namespace
}  // namespace vitrine::exhibits::maths::integration

namespace vitrine::exhibits::maths {

Measure measure(const Domain& domain, Effort effort, JobSystem& jobs) {
  integration::Integrator integrator(domain, effort, jobs);
  const integration::Tally tally = integrator.scalar(std::nullopt, true);
  const Estimate size = integrator.estimate(tally);
  const double diagonal = glm::length(domain.box.size());
  const glm::dvec3 offset = glm::dvec3(tally.value.y, tally.value.z, tally.value.w) / size.value;
  return {size, domain.box.centre() + diagonal * offset,
          diagonal * (1.0 + glm::abs(offset)) * size.error / size.value +
              1e-15 * glm::abs(domain.box.centre())};
}

Estimate integrate(const Domain& domain, const Function& of_position, Effort effort,
                   JobSystem& jobs) {
  integration::Integrator integrator(domain, effort, jobs);
  return integrator.estimate(integrator.scalar(of_position, false));
}

Estimate work(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs) {
  integration::Integrator integrator(domain, effort, jobs);
  return integrator.estimate(integrator.work(field));
}

Estimate flux(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs) {
  integration::Integrator integrator(domain, effort, jobs);
  return integrator.estimate(integrator.flux(field));
}

}  // namespace vitrine::exhibits::maths
