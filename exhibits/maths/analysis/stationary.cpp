#include "exhibits/maths/analysis/stationary.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <tuple>

#include "exhibits/maths/analysis/cusps.hpp"
#include "exhibits/maths/analysis/seams.hpp"
#include "exhibits/maths/formula/tape.hpp"
#include "exhibits/maths/meshing/parametric_mesh.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int search_cells = 128;

/// Degenerate points this many cells apart belong to one curve.
constexpr double curve_gap = 2.5;

class StationarySearch {
 public:
  StationarySearch(const Function& function, const Region& sites, const SiteFilter& wanted,
                   std::optional<double> level)
      : function_(function),
        sites_(sites),
        wanted_(wanted),
        level_(level),
        cell_(sites.size() / double{search_cells}),
        flat_(std::size_t{search_cells} * search_cells) {}

  CriticalSet run() {
    search({0, 0}, search_cells);
    std::ranges::sort(found_, {}, [](const CriticalPoint& point) { return point.position.x; });
    CriticalSet set;
    std::vector<CriticalPoint> degenerate;
    for (const CriticalPoint& point : found_) {
      if (point.type != CriticalType::inconclusive) {
        add_if_new(set.points, point, 1e-2);
      } else if (!is_beside_flat(point.position)) {
        add_if_new(degenerate, point, 0.6);
      }
    }
    // Rounding can give a type to a point that is a hair off a degenerate one.
    std::erase_if(set.points, [&](const CriticalPoint& point) {
      return point.differentiable && std::ranges::any_of(degenerate, [&](const CriticalPoint& old) {
               return cells_between(old.position, point.position) < 1e-2;
             });
    });
    link(degenerate, set);
    set.flat_regions = flat_outlines();
    std::ranges::sort(set.points, {}, [&](const CriticalPoint& point) {
      return std::pair(std::round(point.position.x / cell_.x * 1e3), point.position.y);
    });
    return set;
  }

 private:
  glm::dvec3 node(glm::ivec2 at) const {
    return {sample_of(sites_.along(0), at.x, search_cells + 1),
            sample_of(sites_.along(1), at.y, search_cells + 1), 0};
  }
  double cells_between(const glm::dvec3& a, const glm::dvec3& b) const {
    return glm::length(glm::dvec2(a - b) / glm::dvec2(cell_));
  }
  bool is_flat(int i, int j) const {
    return i >= 0 && j >= 0 && i < search_cells && j < search_cells && flat_[j * search_cells + i];
  }

  void search(glm::ivec2 corner, int size) {
    const Region part{node(corner) - cell_ * 1e-6, node(corner + size) + cell_ * 1e-6};
    const Interval value = function_.over(part.min, part.max);
    std::array<Interval, 2> slopes;
    function_.gradient_tape().evaluate(part.min, part.max, slopes);
    if (value.regularity == Regularity::undefined || !slopes[0].contains(0) ||
        !slopes[1].contains(0) || (level_ && !value.contains(*level_))) {
      return;
    }
    if (size > 1) {
      for (int quarter = 0; quarter < 4; ++quarter) {
        search(corner + glm::ivec2(quarter % 2, quarter / 2) * (size / 2), size / 2);
      }
      return;
    }
    if (is_level_all_over(part)) {
      // The far tail of a bell curve is level only because its numbers underflow.
      flat_[corner.y * search_cells + corner.x] = !underflows_in(part) && wanted_(part.centre());
      return;
    }
    std::optional<CriticalPoint> point = settle_on_stationary(function_, part.centre(), cell_);
    if (!point && value.regularity == Regularity::creased) {
      point = settle_on_tip(function_, part.centre(), cell_);
    }
    const bool may_have_cusp =
        value.regularity < Regularity::broken &&
        std::max(slopes[0].regularity, slopes[1].regularity) != Regularity::smooth;
    if (!point && may_have_cusp) {
      point = settle_on_cusp_of_slope(function_, part.centre(), cell_);
    }
    const Region allowed{sites_.min - cell_ * 1e-6, sites_.max + cell_ * 1e-6};
    if (point && allowed.contains(point->position) && wanted_(point->position)) {
      found_.push_back(*point);
    }
  }

  static std::array<glm::dvec3, 3> spots_in(const Region& part) {
    return {glm::mix(part.min, part.max, glm::dvec3(0.1, 0.2, 0)),
            glm::mix(part.min, part.max, glm::dvec3(0.9, 0.3, 0)),
            glm::mix(part.min, part.max, glm::dvec3(0.6, 0.9, 0))};
  }

  bool is_level_all_over(const Region& part) const {
    return std::ranges::all_of(spots_in(part), [&](const glm::dvec3& site) {
      return function_.jet(site).gradient == glm::dvec3(0);
    });
  }

  bool underflows_in(const Region& part) const {
    return std::ranges::any_of(spots_in(part), [&](const glm::dvec3& site) {
      return leaves_range(function_.gradient_tape(), site);
    });
  }

  bool is_beside_flat(const glm::dvec3& site) const {
    const glm::ivec2 at(glm::dvec2(site - sites_.min) / glm::dvec2(cell_));
    for (int neighbour = 0; neighbour < 25; ++neighbour) {
      if (is_flat(at.x + neighbour % 5 - 2, at.y + neighbour / 5 - 2)) {
        return true;
      }
    }
    return false;
  }

  /// A function is constant along a critical curve, which tells close curves apart.
  bool are_level(const glm::dvec3& a, const glm::dvec3& b) const {
    const double value = function_(a);
    const double beside = std::fmax(std::abs(function_(a + cell_ * glm::dvec3(1, 0, 0)) - value),
                                    std::abs(function_(a + cell_ * glm::dvec3(0, 1, 0)) - value));
    return !(std::abs(function_(b) - value) > 0.01 * beside + 1e-12 * std::abs(value));
  }

  /// Points arrive in order of x.
  void add_if_new(std::vector<CriticalPoint>& points, const CriticalPoint& point,
                  double cells) const {
    for (auto old = points.rbegin();
         old != points.rend() && point.position.x - old->position.x < cells * cell_.x; ++old) {
      if (cells_between(old->position, point.position) < cells) {
        return;
      }
    }
    points.push_back(point);
  }

  /// Kruskal's spanning forest, with loose ends that face each other joined into loops. A tree too
  /// small to be a curve is one point, found more than once.
  void link(const std::vector<CriticalPoint>& points, CriticalSet& set) const {
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t a = 0; a < points.size(); ++a) {
      const glm::dvec3& from = points[a].position;
      for (std::uint32_t b = a + 1;
           b < points.size() && points[b].position.x - from.x < curve_gap * cell_.x; ++b) {
        if (const double gap = cells_between(from, points[b].position);
            gap < curve_gap && are_level(from, points[b].position)) {
          pairs.emplace_back(gap, a, b);
        }
      }
    }
    std::ranges::sort(pairs);
    std::vector<std::uint32_t> parents(points.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](std::uint32_t i) {
      while (parents[i] != i) {
        i = parents[i] = parents[parents[i]];
      }
      return i;
    };
    std::vector<std::vector<std::uint32_t>> links(points.size());
    for (const bool closing : {false, true}) {
      for (const auto& [gap, a, b] : pairs) {
        if (closing ? links[a].size() == 1 && links[b].size() == 1 : root(a) != root(b)) {
          parents[root(a)] = root(b);
          links[a].push_back(b);
          links[b].push_back(a);
        }
      }
    }
    std::map<std::uint32_t, std::vector<std::uint32_t>> trees;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
      trees[root(i)].push_back(i);
    }
    for (const auto& [top, members] : trees) {
      if (members.size() <= 4) {
        set.points.push_back(points[members[members.size() / 2]]);
      } else {
        set.curves.push_back(curve_through(points, members, links));
      }
    }
  }

  static CriticalCurve curve_through(const std::vector<CriticalPoint>& points,
                                     const std::vector<std::uint32_t>& members,
                                     const std::vector<std::vector<std::uint32_t>>& links) {
    ParametricMesh sheet{2, std::identity()};
    for (const std::uint32_t member : members) {
      const std::uint32_t vertex = sheet.add_vertex(points[member].position);
      for (const std::uint32_t other : links[member]) {
        if (other < member) {
          sheet.indices.push_back(static_cast<std::uint32_t>(
              std::ranges::lower_bound(members, other) - members.begin()));
          sheet.indices.push_back(vertex);
        }
      }
    }
    return {to_polylines(sheet)};
  }

  std::vector<Polyline> flat_outlines() const {
    ParametricMesh sheet{2, std::identity()};
    std::map<std::pair<int, int>, std::uint32_t> vertices;
    const auto add = [&](int i, int j) {
      const auto [place, is_new] = vertices.try_emplace({i, j});
      place->second = is_new ? sheet.add_vertex(node({i, j})) : place->second;
      sheet.indices.push_back(place->second);
    };
    for (int j = 0; j <= search_cells; ++j) {
      for (int i = 0; i <= search_cells; ++i) {
        if (is_flat(i, j) != is_flat(i, j - 1)) {
          add(i, j);
          add(i + 1, j);
        }
        if (is_flat(i, j) != is_flat(i - 1, j)) {
          add(i, j);
          add(i, j + 1);
        }
      }
    }
    return to_polylines(sheet);
  }

  const Function& function_;
  Region sites_;
  const SiteFilter& wanted_;
  std::optional<double> level_;
  glm::dvec3 cell_;
  std::vector<bool> flat_;
  std::vector<CriticalPoint> found_;
};

}  // namespace

CriticalSet find_stationary(const Function& function, const Region& sites, const SiteFilter& wanted,
                            std::optional<double> level) {
  return StationarySearch(function, sites, wanted, level).run();
}

}  // namespace vitrine::exhibits::maths
