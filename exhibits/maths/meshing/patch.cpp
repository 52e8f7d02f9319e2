#include "exhibits/maths/meshing/patch.hpp"

#include <algorithm>
#include <array>

#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::size_t sites_per_task = 2048;

/// A jump smaller than this share of the box cannot be seen.
constexpr double unseen_jump = 1e-3;

double bend(const Patch& patch, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  return glm::length((a - 2.0 * b + c) / patch.scale);
}

/// The value that the patch heads for from both sides, if there is one. The samples keep their
/// distance, because a quotient such as (1 - cos x)/x^2 is all rounding error close to its hole.
std::optional<glm::dvec3> limit_along(const Patch& patch, const glm::dvec3& site,
                                      const glm::dvec3& way) {
  std::array<glm::dvec3, 6> points{};
  for (int i = 0; i < 6; ++i) {
    points[i] = patch.position(site + way * ((i - 2.5) / 64));
  }
  for (int i = 0; i < 4; ++i) {
    if (!(bend(patch, points[i], points[i + 1], points[i + 2]) < unseen_jump)) {
      return std::nullopt;
    }
  }
  return (points[2] + points[3]) * 0.5;
}

/// Zooms in on the first gap in the values or else the sharpest bend. `span.before` has a value,
/// and may be the greater end.
Patch::Break zoom_in(const Patch& patch, const glm::dvec3& from, const glm::dvec3& to,
                     Patch::Break span) {
  constexpr int parts = 8;
  while (std::abs(span.after - span.before) > 1e-8) {
    const auto share = [span](int i) {
      return span.before + (span.after - span.before) * i / parts;
    };
    std::array<glm::dvec3, parts + 1> points{};
    double sharpest = -1;
    Patch::Break next = span;
    for (int i = 0; i <= parts; ++i) {
      points[i] = patch.position(from + (to - from) * share(i));
      if (!is_finite(points[i])) {
        next = {share(std::max(i - 1, 0)), share(i)};
        break;
      }
      const double here =
          i < 2 ? -1 : std::fmin(bend(patch, points[i - 2], points[i - 1], points[i]), infinity);
      if (here > sharpest) {
        sharpest = here;
        next = {share(i - 2), share(i)};
      }
    }
    span = next;
  }
  return span;
}

/// How far the segment can be followed from the share `start` towards `end`, if not all the way.
std::optional<double> reach(const Patch& patch, const glm::dvec3& from, const glm::dvec3& to,
                            double start, double end) {
  const auto site = [&](double share) { return from + (to - from) * share; };
  std::optional<double> reached;
  for (int attempt = 0;
       attempt < 3 && patch.regularity(site(start), site(end)) != Regularity::smooth; ++attempt) {
    const auto [before, after] = zoom_in(patch, from, to, {start, end});
    const double margin = std::copysign(1e-8, end - start);
    const Regularity there = patch.regularity(site(before - margin), site(after + margin));
    if (there == Regularity::smooth ||
        (there != Regularity::creased && limit_along(patch, site(before), to - from))) {
      break;
    }
    if (reached && std::abs(before - end) < 1e-6) {
      break;  // the same break again
    }
    end = std::abs(before - start) > 2e-8 ? before - 2 * margin : start;
    reached = end;
  }
  return reached;
}

std::optional<glm::dvec3> descend(const Patch& patch, const Region& cell, int depth, int& budget) {
  if (--budget < 0 || patch.regularity(cell.min, cell.max) == Regularity::smooth) {
    return std::nullopt;
  }
  const glm::dvec3 centre = cell.centre();
  if (depth == 0) {
    return centre;
  }
  for (const double x : {cell.min.x, cell.max.x}) {
    for (const double y : {cell.min.y, cell.max.y}) {
      const glm::dvec3 corner{x, y, 0};
      if (auto found = descend(patch, {glm::min(corner, centre), glm::max(corner, centre)},
                               depth - 1, budget)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

template <class Task>
std::vector<glm::dvec3> map_sites(std::span<const glm::dvec3> sites, JobSystem& jobs, Task task) {
  std::vector<glm::dvec3> results(sites.size());
  jobs.for_each((sites.size() + sites_per_task - 1) / sites_per_task, [&](std::size_t index) {
    const std::size_t first = index * sites_per_task;
    task(sites.subspan(first, std::min(sites_per_task, sites.size() - first)), &results[first]);
  });
  return results;
}

}  // namespace

glm::dvec3 Patch::position(const glm::dvec3& site) const {
  return {coordinates[0](site), coordinates[1](site), coordinates[2](site)};
}

std::vector<glm::dvec3> Patch::positions(const std::vector<glm::dvec3>& at, JobSystem& jobs) const {
  return map_sites(at, jobs, [this](std::span<const glm::dvec3> some, glm::dvec3* results) {
    for (int axis = 0; axis < 3; ++axis) {
      const std::vector<double> values = coordinates[axis].values(some);
      for (std::size_t i = 0; i < some.size(); ++i) {
        results[i][axis] = values[i];
      }
    }
  });
}

std::vector<glm::dvec3> Patch::normals(const std::vector<glm::dvec3>& at, JobSystem& jobs) const {
  return map_sites(at, jobs, [this](std::span<const glm::dvec3> some, glm::dvec3* results) {
    const std::vector<glm::dvec3> x = coordinates[0].gradients(some);
    const std::vector<glm::dvec3> y = coordinates[1].gradients(some);
    const std::vector<glm::dvec3> z = coordinates[2].gradients(some);
    for (std::size_t i = 0; i < some.size(); ++i) {
      results[i] =
          glm::cross(glm::dvec3(x[i].x, y[i].x, z[i].x), glm::dvec3(x[i].y, y[i].y, z[i].y));
    }
  });
}

Regularity Patch::regularity(const glm::dvec3& a, const glm::dvec3& b) const {
  Regularity worst = Regularity::smooth;
  for (const Function& coordinate : coordinates) {
    worst = std::max(worst, coordinate.over(glm::min(a, b), glm::max(a, b)).regularity);
  }
  return worst;
}

std::optional<Patch::Break> Patch::find_break(const glm::dvec3& from, const glm::dvec3& to) const {
  const bool starts = is_finite(position(from));
  const bool ends = is_finite(position(to));
  const std::optional<double> before = starts ? reach(*this, from, to, 0, 1) : 0;
  if (!before && ends) {
    return std::nullopt;
  }
  const std::optional<double> after = ends ? reach(*this, from, to, 1, 0) : 1;
  return Break{before.value_or(0), after.value_or(1)};
}

bool Patch::is_removable(const glm::dvec3& site, const glm::dvec3& cell) const {
  // Odd directions, none of which is likely to follow a line of holes.
  constexpr std::array<std::array<double, 2>, 3> ways{{{0.97, 0.23}, {0.53, 0.85}, {-0.61, 0.79}}};
  std::optional<glm::dvec3> first;
  for (const auto& [x, y] : ways) {
    const std::optional<glm::dvec3> limit = limit_along(*this, site, cell * glm::dvec3(x, y, 0));
    first = first ? first : limit;
    if (!limit || glm::length((*limit - *first) / scale) > unseen_jump) {
      return false;
    }
  }
  return true;
}

glm::dvec3 Patch::clear_of_breaks(const glm::dvec3& site, const glm::dvec3& cell) const {
  const Regularity here = regularity(site - cell * 1e-9, site + cell * 1e-9);
  if (here == Regularity::smooth || here == Regularity::undefined) {
    return site;
  }
  const glm::dvec3 inward{site.x < sites.max.x ? 0.83 : -0.83, site.y < sites.max.y ? 0.56 : -0.56,
                          0};
  const bool is_hole = here == Regularity::broken && is_removable(site, cell);
  return site + inward * cell * (is_hole ? 1.0 / 128 : 1e-6);
}

std::optional<glm::dvec3> Patch::find_singular_site(const Region& cell) const {
  int budget = 200;
  const std::optional<glm::dvec3> site = descend(*this, cell, 24, budget);
  if (!site) {
    return std::nullopt;
  }
  const glm::dvec3 margin = cell.size() * 1e-7;
  const bool is_tip = regularity(*site - margin, *site + margin) == Regularity::creased;
  return is_tip || !is_removable(*site, cell.size()) ? site : std::nullopt;
}

}  // namespace vitrine::exhibits::maths
