#include "exhibits/maths/integration/guided_curve.hpp"

#include <optional>

#include "exhibits/maths/integration/adaptive.hpp"
#include "exhibits/maths/root.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// Arc i has the parameters from i to i + 1.
class Arcs {
 public:
  struct Passage {
    glm::dvec3 site;
    glm::dvec3 velocity;  // of the site
    bool is_exact;
  };

  Arcs(const Domain& curve, Budget& budget) : curve_(curve), budget_(budget) {
    for (const Polyline& guide : curve.guides) {
      for (std::size_t from = 0; from + 1 < guide.size();) {
        const std::size_t to = end_of_gentle_run(guide, from);
        chords_.push_back({guide[from], guide[to]});
        from = to;
      }
    }
  }

  std::size_t count() const { return chords_.size(); }

  /// Where the plane across a chord meets the curve. At a corner the chord must stand for it.
  Passage at(double parameter) const {
    const std::size_t index = std::min(static_cast<std::size_t>(parameter), count() - 1);
    const auto& [from, to] = chords_[index];
    const glm::dvec3 chord = to - from;
    const glm::dvec3 start = from + chord * (parameter - static_cast<double>(index));
    glm::dvec3 site = start;
    for (int round = 0; round < 12; ++round) {
      glm::dmat3 normals(chord, {0, 0, 1}, {0, 0, 1});
      glm::dvec3 residual(0);
      for (int i = 0; i < static_cast<int>(curve_.equations.size()); ++i) {
        normals[i + 1] = gradient(curve_.equations[i], site);
        residual[i + 1] = curve_.equations[i](site);
      }
      const glm::dmat3 inverse = glm::inverse(glm::transpose(normals));
      const glm::dvec3 step = inverse * residual;
      const glm::dvec3 velocity = inverse[0] * glm::dot(chord, chord);
      site -= step;
      if (glm::length(step) <= 1e-13 * glm::length(chord) + 1e-14 * glm::length(site) ||
          (round == 11 && glm::length(step) < 1e-6 * glm::length(chord))) {
        if (glm::length(velocity) < 1.2 * glm::length(chord) &&
            glm::distance(site, start) < 0.3 * glm::length(chord)) {
          return {site, velocity, true};
        }
        break;
      }
    }
    return {start, chord, false};
  }

  glm::dvec3 gradient(const Function& function, const glm::dvec3& site) const {
    budget_.spend(2 * function.gradient_tape().instructions().size() + 20);
    std::array<double, 3> slopes{};
    function.gradient_tape().evaluate(site, slopes);
    return {slopes[0], slopes[1], slopes[2]};
  }

 private:
  /// Guides are as fine as drawing needs, and far fewer arcs will do.
  static std::size_t end_of_gentle_run(const Polyline& guide, std::size_t from) {
    const glm::dvec3 first = guide[from + 1] - guide[from];
    std::size_t to = from + 1;
    for (; to + 1 < guide.size() && to < from + 4; ++to) {
      const glm::dvec3 next = guide[to + 1] - guide[to];
      if (!(glm::dot(first, next) > 0.97 * glm::length(first) * glm::length(next))) {
        break;
      }
    }
    return to;
  }

  const Domain& curve_;
  Budget& budget_;
  std::vector<std::array<glm::dvec3, 2>> chords_;
};

std::vector<Range> smooth_arcs(const Arcs& arcs, const std::vector<Wall>& walls) {
  constexpr double nearly_all = 1 - 1e-11;
  std::vector<Range> pieces;
  for (std::size_t i = 0; i < arcs.count(); ++i) {
    const auto start = static_cast<double>(i);
    std::vector<double> cuts{start, start + 1};
    for (const Wall& wall : walls) {
      const auto value = [&](double share) {
        return wall.function(arcs.at(start + share * nearly_all).site);
      };
      const double first = value(0);
      const double last = value(1);
      // A wall that the curve lies in changes sign by rounding alone.
      if (first * last < 0 && std::abs(first - last) > 1e-12) {
        const double sign = first < 0 ? 1 : -1;
        cuts.push_back(start + find_crossing([&](double share) { return sign * value(share); },
                                             sign * first, sign * last));
      }
    }
    std::ranges::sort(cuts);
    for (std::size_t k = 1; k < cuts.size(); ++k) {
      if (cuts[k] > cuts[k - 1]) {
        pieces.push_back({cuts[k - 1], cuts[k]});
      }
    }
  }
  return pieces;
}

}  // namespace

Tally follow_guides(const Domain& curve, const std::vector<Wall>& walls,
                    const CurveDensity& density, Plan& plan) {
  const Arcs arcs(curve, plan.budget);
  const auto sample = [&](auto places, auto /*slacks*/, std::span<Tally> samples) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      const auto [site, velocity, is_exact] = arcs.at(places[i]);
      glm::dvec3 in_space(0);
      for (int axis = 0; axis < 3; ++axis) {
        in_space[axis] = glm::dot(arcs.gradient(curve.coordinates[axis], site), velocity);
      }
      samples[i] = density(site, in_space);
      samples[i].error += is_exact ? 0 : samples[i].size;
    }
  };
  Tally total = integrate_pieces(smooth_arcs(arcs, walls), sample,
                                 {plan.rule, plan.tolerance, 0, 500, 5, 1e-7, Panel::Spacing::even},
                                 plan.budget);
  // The ends of an open guide were found to about ten figures.
  const auto is_open = [](const Polyline& guide) {
    return !guide.empty() && guide.front() != guide.back();
  };
  total.error += std::ranges::any_of(curve.guides, is_open) ? 2e-9 * total.size : 0;
  return total;
}

}  // namespace vitrine::exhibits::maths::integration
