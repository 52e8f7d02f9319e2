#include "exhibits/maths/integration/sweep.hpp"

#include "exhibits/maths/integration/adaptive.hpp"
#include "exhibits/maths/integration/limits.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

constexpr std::size_t cells_in_space = 6;  // for each cell in a plane

class Sweep {
 public:
  Sweep(const SiteSet& set, const std::vector<Wall>& walls, const Density& density, Gather gather,
        int innermost, Plan& plan)
      : set_(set),
        density_(density),
        gather_(gather),
        plan_(plan),
        is_linear_(density.is_linear()),
        batch_(density.tape(), most_nodes) {
    axes_.reserve(3);
    limits_.reserve(3);
    for (int i = 1; i <= set.dimensions; ++i) {
      axes_.push_back((innermost + i) % set.dimensions);
    }
    for (std::size_t level = 0; level < axes_.size(); ++level) {
      const std::span<const int> rest = std::span(axes_).subspan(level);
      limits_.emplace_back(set, walls, rest,
                           plan.most_cells * (rest.size() == 3 ? cells_in_space : 1), plan.budget);
    }
  }

  /// Over the variables from this level inwards.
  Tally from(std::size_t level, glm::dvec3 site, double slack) {
    if (plan_.budget.is_gone()) {
      return {};
    }
    if (level + 1 == axes_.size()) {
      return gather_ == Gather::inside ? inside(site, slack)
             : gather_ == Gather::ends ? ends(site)
                                       : crossings(site);
    }
    // The longest first: what they come to says how little the short ones matter.
    std::vector<Range> pieces = limits_[level].pieces(site, plan_.budget);
    std::ranges::stable_sort(pieces, {}, [](const Range& piece) { return piece.min - piece.max; });
    const auto sample = [&](auto places, auto slacks, std::span<Tally> samples) {
      for (std::size_t k = 0; k < places.size(); ++k) {
        const std::size_t i = (k + places.size() / 2) % places.size();
        site[axes_[level]] = places[i];
        samples[i] = from(level + 1, site, slacks[i]);
        if (samples[i].trouble != Trouble::none) {
          return;
        }
      }
    };
    return integrate_pieces(pieces, std::cref(sample), demand(level, slack), plan_.budget);
  }

 private:
  Demand demand(std::size_t level, double slack) const {
    const std::size_t integrals = axes_.size() - (gather_ == Gather::inside ? 0 : 1);
    constexpr std::array most_steps{2000, 200, 60};
    const std::array<std::size_t, 3> outer_shells{16, 8,
                                                  plan_.tolerance >= rough_tolerance ? 4U : 7U};
    // An inner variable must come nearer to a singular point than the outer ones have.
    return {plan_.rule,
            std::max(plan_.tolerance, integrals == 3 ? 1e-10 : 0),
            slack,
            most_steps.at(integrals - 1),
            outer_shells.at(integrals - 1) + 4 * level,
            1e-7 * set_.bounds.size()[axes_[level]]};
  }

  Tally inside(glm::dvec3 site, double slack) {
    const int axis = axes_.back();
    const std::vector<Range>& pieces = limits_.back().pieces(site, plan_.budget);
    Tally total;
    if (is_linear_) {
      for (const Range& piece : pieces) {
        site[axis] = (piece.min + piece.max) / 2;
        total.add(density_.at(site, plan_.budget), piece.max - piece.min);
      }
    } else if (!pieces.empty()) {
      const auto sample = [&](auto places, auto /*slacks*/, std::span<Tally> samples) {
        std::array<glm::dvec3, most_nodes> sites{};
        for (std::size_t i = 0; i < places.size(); ++i) {
          site[axis] = places[i];
          sites[i] = site;
        }
        density_.at({sites.data(), places.size()}, batch_, samples, plan_.budget);
      };
      Demand wanted = demand(axes_.size() - 1, slack);
      wanted.first_spacing = Panel::Spacing::even;
      total = integrate_pieces(pieces, std::cref(sample), wanted, plan_.budget);
    }
    // The ends of a thin piece have lost the digits that they share.
    double length = 0;
    double reach = 0;
    for (const Range& piece : pieces) {
      length += piece.max - piece.min;
      reach += std::abs(piece.min) + std::abs(piece.max);
    }
    total.error += length > 0 ? 4e-16 * total.size * reach / length : 0;
    return total;
  }

  Tally ends(glm::dvec3 site) {
    const std::vector<Range>& pieces = limits_.back().pieces(site, plan_.budget);
    Tally total;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (i == 0 || pieces[i - 1].max != pieces[i].min) {
        site[axes_.back()] = pieces[i].min;
        total.add(density_.at(site, plan_.budget), -1);
      }
      if (i + 1 == pieces.size() || pieces[i + 1].min != pieces[i].max) {
        site[axes_.back()] = pieces[i].max;
        total.add(density_.at(site, plan_.budget));
      }
    }
    return total;
  }

  Tally crossings(glm::dvec3 site) {
    Tally total;
    for (const double place : limits_.back().crossings(site, plan_.budget)) {
      site[axes_.back()] = place;
      total.add(density_.at(site, plan_.budget));
    }
    return total;
  }

  const SiteSet& set_;
  const Density& density_;
  Gather gather_;
  Plan& plan_;
  bool is_linear_;
  Batch batch_;
  std::vector<int> axes_;  // outermost first
  std::vector<Limits> limits_;
};

}  // namespace

Tally sweep(const SiteSet& set, const std::vector<Wall>& walls, const Density& density,
            Gather gather, int innermost, Plan& plan) {
  return Sweep(set, walls, density, gather, innermost, plan)
      .from(0, glm::dvec3(0), plan.tolerance * plan.expected_size);
}

}  // namespace vitrine::exhibits::maths::integration
