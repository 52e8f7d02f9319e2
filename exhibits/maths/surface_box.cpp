#include "exhibits/maths/surface_box.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr Range default_extent{-2, 2};
constexpr Range default_turn{0, 6.283185307179586};

Range checked(char name, const std::optional<Range>& given, const Range& otherwise) {
  const Range range = given.value_or(otherwise);
  const bool usable = range.min < range.max && range.min > -1e31 && range.max < 1e31;
  if (!usable) {
    throw std::invalid_argument(fmt::format(
        "the range of {} runs from {} to {}; give a lesser number and then a greater, within 1e30",
        name, range.min, range.max));
  }
  return range;
}

Region region_of(const Range& x, const Range& y = {}, const Range& z = {}) {
  return {{x.min, y.min, z.min}, {x.max, y.max, z.max}};
}

std::vector<glm::dvec3> sites_in_domain(const Surface& surface, std::vector<glm::dvec3> sites) {
  for (const Function& condition : surface.conditions()) {
    const std::vector<double> excess = condition.values(sites);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < sites.size(); ++i) {
      if (excess[i] <= 0) {
        sites[kept++] = sites[i];
      }
    }
    sites.resize(kept);
  }
  return sites;
}

struct Climb {
  double value;
  bool unbounded;
  glm::dvec3 site;
};

/// Follows `sign * function` uphill from the best sample, to a peak between samples or up a pole.
Climb climb(const Surface& surface, const Function& function, glm::dvec3 site, double sign) {
  glm::dvec3 step = surface.sites().size() / 64.0;
  double best = sign * function(site);
  std::array<double, 3> marks{best};
  for (int round = 1; round <= 16; ++round, step *= 0.5) {
    const glm::dvec3 from = site;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      const int row = neighbour / 3;
      const glm::dvec3 next = from + step * glm::dvec3(neighbour % 3 - 1, row - 1, 0) * 0.99;
      const double value = sign * function(next);
      if (value > best && surface.sites().contains(next) && surface.in_domain(next)) {
        best = value;
        site = next;
      }
    }
    marks[(round + 7) / 8] = best;
  }
  // A peak or a rim gains ever less as the steps shrink, and a pole does not.
  const double late_gain = marks[2] - marks[1];
  return {sign * best, late_gain > 0.3 * (marks[1] - marks[0]) && late_gain > 1e-3 * std::abs(best),
          site};
}

/// The site, moved by Newton's method onto the edge of the domain if it lies outside.
glm::dvec3 drawn_into_domain(const Surface& surface, glm::dvec3 site) {
  for (int round = 0; round < 12 && !surface.in_domain(site); ++round) {
    for (const Function& condition : surface.conditions()) {
      if (const Jet jet = condition.jet(site); jet.value > 0) {
        site -= jet.gradient * (jet.value / glm::dot(jet.gradient, jet.gradient));
      }
    }
  }
  return site;
}

/// A climb stalls against a curved edge of the domain, where the top may be some cells along it.
double slide_to_top(const Surface& surface, const Function& function, const Climb& from,
                    double sign) {
  glm::dvec3 site = from.site;
  glm::dvec3 step = surface.sites().size() / 32.0;
  double best = sign * from.value;
  for (int round = 0; round < 60 && !surface.conditions().empty(); ++round) {
    const glm::dvec3 start = site;
    for (const glm::dvec3& way : {glm::dvec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
      const glm::dvec3 next = drawn_into_domain(surface, start + step * way);
      const double value = sign * function(next);
      if (value > best && surface.sites().contains(next) && surface.in_domain(next)) {
        best = value;
        site = next;
      }
    }
    step *= site == start ? 0.5 : 1.5;
  }
  return sign * best;
}

Range fit_coordinate(const Surface& surface, const Function& function,
                     const std::vector<glm::dvec3>& sites) {
  std::vector<double> values = function.values(sites);
  Range range = fitted_range(values, false);
  const auto least = std::ranges::find(values, range.min);
  const auto greatest = std::ranges::find(values, range.max);
  if (least == values.end()) {
    return range;
  }
  const Climb down = climb(surface, function, sites[least - values.begin()], -1);
  const Climb up = climb(surface, function, sites[greatest - values.begin()], 1);
  const bool may_break =
      function.over(surface.sites().min, surface.sites().max).regularity >= Regularity::broken;
  const Range trimmed = may_break ? fitted_range(std::move(values), true) : range;
  const auto end_of = [&](const Climb& end, double sampled, double trimmed_end, double sign) {
    const bool sampled_a_pole =
        std::abs(sampled - trimmed_end) > 1e9 * (trimmed.max - trimmed.min) &&
        std::abs(sampled) > 1e9;
    const bool is_pole = may_break && (end.unbounded || sampled_a_pole);
    return is_pole || !(std::abs(end.value) < 1e30) ? trimmed_end
           : may_break                              ? end.value
                                                    : slide_to_top(surface, function, end, sign);
  };
  return {end_of(down, range.min, trimmed.min, -1), end_of(up, range.max, trimmed.max, 1)};
}

}  // namespace

Region sites_of(SurfaceForm form, const Ranges& ranges) {
  if (form == SurfaceForm::curve) {
    return region_of(checked('t', ranges.t, default_turn));
  }
  if (form == SurfaceForm::parametric) {
    return region_of(checked('u', ranges.u, default_turn), checked('v', ranges.v, default_turn));
  }
  return region_of(checked('x', ranges.x, default_extent), checked('y', ranges.y, default_extent),
                   form == SurfaceForm::graph ? Range{} : checked('z', ranges.z, default_extent));
}

Region box_of(const Surface& surface, const Ranges& ranges) {
  const std::array given{ranges.x, ranges.y, ranges.z};
  const int first_fitted = surface.form() == SurfaceForm::graph ? 2 : 0;
  const bool is_curve = surface.form() == SurfaceForm::curve;
  Region box = surface.sites();
  std::vector<glm::dvec3> sites;
  for (int axis = first_fitted; axis < 3; ++axis) {
    if (!given[axis] && sites.empty()) {
      sites = sites_in_domain(surface,
                              grid_of(surface.sites(), is_curve ? 1025 : 65, is_curve ? 1 : 65));
    }
    const Range range = given[axis] ? checked("xyz" [axis], given[axis], {})
                                    : fit_coordinate(surface, surface.coordinates()[axis], sites);
    box.min[axis] = range.min;
    box.max[axis] = range.max;
  }
  // Something flat still needs a box with room in it.
  const glm::dvec3 size = box.size();
  const double widest = std::max({size.x, size.y, size.z});
  for (int axis = first_fitted; axis < 3; ++axis) {
    const double offset = std::abs(box.min[axis]);
    if (!given[axis] && size[axis] <= 1e-12 * std::max(offset, widest)) {
      const double room = std::max(widest > 0 ? widest / 4 : 1, offset * 1e-3);
      box.min[axis] -= room;
      box.max[axis] += room;
    }
  }
  return box;
}

Region box_showing(const Quadric& quadric, const Region& box) {
  if (quadric.kind == QuadricKind::empty || quadric.kind == QuadricKind::all_of_space) {
    return box;
  }
  glm::dvec3 squared_reach(0);
  for (int axis = 0; axis < 3; ++axis) {
    if (quadric.squares[axis] * quadric.constant < 0) {
      squared_reach -=
          quadric.axes[axis] * quadric.axes[axis] * (quadric.constant / quadric.squares[axis]);
    }
  }
  // A hyperbola's shape is beyond its vertices.
  const glm::dvec3 reach =
      glm::sqrt(squared_reach) * (quadric.squares[1] < 0 || quadric.squares[2] < 0 ? 1.5 : 1);
  const glm::dvec3 held = reach * (1 - 1e-9);
  const double half = std::max({reach.x, reach.y, reach.z, default_extent.max});
  const bool within_reach = half < 1e12 && glm::length(quadric.origin) < 1e12;  // false for NaN
  if ((box.contains(quadric.origin - held) && box.contains(quadric.origin + held)) ||
      !within_reach) {
    return box;
  }
  const double step = nice_step(half, 4);
  const glm::dvec3 centre = glm::round(quadric.origin / step) * step;
  const double round_half = (std::ceil(half / step - 1e-9) + 1) * step;
  return {centre - round_half, centre + round_half};
}

}  // namespace vitrine::exhibits::maths
