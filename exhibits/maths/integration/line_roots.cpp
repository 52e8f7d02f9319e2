#include "exhibits/maths/integration/line_roots.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// One wall along one line. Where a wall that is not the surface only touches 0, that counts too,
/// since it may be a pole.
class RootSearch {
 public:
  RootSearch(const Wall& wall, const glm::dvec3& site, int axis, Budget& budget,
             std::vector<double>& roots)
      : wall_(wall), site_(site), axis_(axis), budget_(budget), roots_(roots) {}

  void of_polynomial(const Range& range) {
    const Point origin = at(std::clamp(0.0, range.min, range.max));
    const double a = wall_.degrees[axis_] == 2 ? origin.bend / 2 : 0;
    if (a == 0) {
      return roots_.push_back(origin.place - origin.value / origin.slope);
    }
    const double discriminant = origin.slope * origin.slope - 4 * a * origin.value;
    if (discriminant > 0.01 * origin.slope * origin.slope) {
      const double q = -(origin.slope + std::copysign(std::sqrt(discriminant), origin.slope)) / 2;
      roots_.push_back(origin.place + q / a);
      return roots_.push_back(origin.place + origin.value / q);
    }
    // Close roots keep their digits only when measured from between them.
    const Point vertex = at(origin.place - origin.slope / (2 * a));
    if (vertex.value / a < 0) {
      roots_.push_back(vertex.place - std::sqrt(-vertex.value / a));
      roots_.push_back(vertex.place + std::sqrt(-vertex.value / a));
    } else if (!wall_.is_surface && std::abs(vertex.value) <= 1e-12 * std::abs(origin.value)) {
      roots_.push_back(vertex.place);
    }
  }

  /// Between two of its breaks, at which it may have no value.
  void between(double from, double to) {
    if (std::isnan(at((from + to) / 2).value)) {
      return;
    }
    const auto just_inside = [&](double end, double other) {
      double step = std::copysign(4e-16 * std::abs(end) + 1e-30 * (to - from), other - end);
      Point point = at(end + step);
      while (std::isnan(point.value) && step != 0 && std::abs(step) < (to - from) / 200) {
        step *= 64;
        point = at(end + step);
      }
      return point;
    };
    const Point low = just_inside(from, to);
    const Point high = just_inside(to, from);
    if (low.place < high.place) {
      search(low, high, 0);
    }
  }

 private:
  struct Point {
    double place;
    double value;
    double slope;
    double bend;
  };

  Point at(double place) {
    std::array<double, 3> results{};
    site_[axis_] = place;
    budget_.spend(wall_.along[axis_].instructions().size() + 4);
    wall_.along[axis_].evaluate(site_, results);
    return {place, results[0], results[1], results[2]};
  }

  void search(const Point& low, const Point& high, int depth) {
    Region stretch{site_, site_};
    stretch.min[axis_] = low.place;
    stretch.max[axis_] = high.place;
    std::array<Interval, 2> enclosures;
    budget_.spend(Budget::wide_step * wall_.along[axis_].instructions().size());
    wall_.along[axis_].evaluate(stretch.min, stretch.max, enclosures);
    const auto& [values, slopes] = enclosures;
    if (!values.contains(0) || values.low == values.high || budget_.is_gone()) {
      return;
    }
    const bool has_slopes = slopes.regularity != Regularity::undefined;
    const bool is_monotonic = has_slopes && (slopes.low >= 0 || slopes.high <= 0);
    // Intervals say little about a stretch on which they cannot rule out a break.
    if (is_monotonic || depth >= (slopes.regularity == Regularity::smooth ? 14 : 6)) {
      return finish(low, high);
    }
    const double width = high.place - low.place;
    const Point middle = at(low.place + cutting_share * width);
    const double reach = std::max(-slopes.low, slopes.high) * (1 - cutting_share) * width;
    if (!has_slopes || !(std::abs(middle.value) > reach)) {
      search(low, middle, depth + 1);
      search(middle, high, depth + 1);
    }
  }

  /// On a stretch that turns at most once.
  void finish(const Point& low, const Point& high) {
    if (std::isnan(low.value) || std::isnan(high.value)) {
      return;
    }
    if ((low.value < 0) != (high.value < 0)) {
      return roots_.push_back(crossing(low, high));
    }
    const bool dips = low.slope * low.value < 0 && high.slope * high.value > 0;
    if (!dips) {
      return;
    }
    Range turn{low.place, high.place};
    for (int round = 0; round < 50; ++round) {
      const Point middle = at((turn.min + turn.max) / 2);
      if (middle.value * low.value < 0) {
        roots_.push_back(crossing(low, middle));
        return roots_.push_back(crossing(middle, high));
      }
      (middle.slope * low.slope > 0 ? turn.min : turn.max) = middle.place;
    }
    if (!wall_.is_surface) {
      roots_.push_back(turn.min);
    }
  }

  /// Newton's method, kept within the bracket.
  double crossing(Point low, Point high) {
    Point point = at((low.place + high.place) / 2);
    double last_step = high.place - low.place;
    for (int round = 0; round < 120 && point.value != 0; ++round) {
      ((point.value < 0) == (low.value < 0) ? low : high) = point;
      double next = point.place - point.value / point.slope;
      const double step = std::abs(next - point.place);
      if (std::isfinite(point.slope) && step <= 1e-14 * std::abs(next) && step < 1e-3 * last_step) {
        return next;
      }
      const bool closes_in = low.place < next && next < high.place && step < last_step / 2;
      if (!closes_in) {
        next = (low.place + high.place) / 2;
      }
      if (next == low.place || next == high.place) {
        return next;
      }
      last_step = std::abs(next - point.place);
      point = at(next);
    }
    return point.place;
  }

  const Wall& wall_;
  glm::dvec3 site_;
  int axis_;
  Budget& budget_;
  std::vector<double>& roots_;
};

}  // namespace

LineRoots::LineRoots(const std::vector<Wall>& walls, int axis, Range range, Axes unknown)
    : walls_(&walls), axis_(axis), range_(range), unknown_(unknown), roots_(walls.size()) {}

const std::vector<std::vector<double>>& LineRoots::through(const glm::dvec3& site, Budget& budget) {
  for (std::size_t i = 0; i < roots_.size(); ++i) {
    const Wall& wall = (*walls_)[i];
    if ((wall.axes & axis_bit(axis_)) == 0 || (wall.axes & unknown_) != 0) {
      continue;
    }
    roots_[i].clear();
    RootSearch search(wall, site, axis_, budget, roots_[i]);
    if (wall.degrees[axis_] <= 2) {
      search.of_polynomial(range_);
    } else {
      breaks_ = {range_.min, range_.max};
      for (const std::size_t inner : wall.inner) {
        breaks_.insert(breaks_.end(), roots_[inner].begin(), roots_[inner].end());
      }
      std::ranges::sort(breaks_);
      for (std::size_t k = 1; k < breaks_.size(); ++k) {
        search.between(breaks_[k - 1], breaks_[k]);
      }
    }
    std::erase_if(roots_[i], [&](double root) {
      return std::isnan(root) || root <= range_.min || root >= range_.max;
    });
  }
  return roots_;
}

}  // namespace vitrine::exhibits::maths::integration
