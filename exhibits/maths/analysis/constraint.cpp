#include "exhibits/maths/analysis/constraint.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/contour.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Newton's method, from a point on a chord of the curve and so no farther than `reach` from it.
glm::dvec3 onto_constraint(const Function& constraint, const glm::dvec3& start, double reach) {
  const glm::dvec3 from{start.x, start.y, 0};
  glm::dvec3 site = from;
  for (int round = 0; round < 6; ++round) {
    const Jet jet = constraint.jet(site);
    const glm::dvec3 next =
        site - jet.gradient * (jet.value / glm::dot(jet.gradient, jet.gradient));
    if (!(glm::distance(next, from) <= reach)) {
      break;
    }
    site = next;
  }
  return site;
}

class LagrangeSearch {
 public:
  LagrangeSearch(const Surface& graph, const Function& constraint)
      : graph_(graph), constraint_(constraint), simple_(with_simple_zeros(constraint)) {}

  /// The points where the gradients line up, whether they swing past each other there or only meet.
  void follow(const Polyline& line) {
    std::vector<double> skews;
    for (const glm::dvec3& point : line) {
      skews.push_back(skew(point));
    }
    const double largest =
        std::ranges::max(skews, {}, [](double value) { return std::fmax(std::abs(value), 0); });
    const double tolerance = 1e-9 * std::abs(largest);
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool has_next = i + 1 < line.size();
      if (!(std::abs(skews[i]) > tolerance)) {
        add(line[i]);
      } else if (has_next && skews[i] * skews[i + 1] < 0) {
        add(least_skew_between(line[i], line[i + 1]));
      } else if (i > 0 && has_next &&
                 std::abs(skews[i]) <= std::min(std::abs(skews[i - 1]), std::abs(skews[i + 1]))) {
        const glm::dvec3 site = least_skew_between(line[i - 1], line[i + 1]);
        if (std::abs(skew(site)) <= tolerance) {
          add(site);
        }
      }
    }
  }

  void add(glm::dvec3 site) {
    const glm::dvec3 size = graph_.box().size();
    site = glm::mix(site, glm::dvec3(0), glm::lessThan(glm::abs(site), size * 1e-8));
    const glm::dvec3 position = graph_.position(site);
    const auto is_same = [&](const LagrangePoint& old) {
      return glm::length(glm::dvec2((old.position - position) / size)) < 1e-3;
    };
    if (is_finite(position) && std::ranges::none_of(points_, is_same)) {
      const glm::dvec3 normal = constraint_.jet(site).gradient;
      points_.push_back({position, glm::dot(graph_.function().jet(site).gradient, normal) /
                                       glm::dot(normal, normal)});
    }
  }

  std::vector<LagrangePoint>& points() { return points_; }

 private:
  /// The slope of f along the constraint.
  double skew(const glm::dvec3& site) const {
    return glm::cross(graph_.function().jet(site).gradient,
                      glm::normalize(simple_.jet(site).gradient))
        .z;
  }

  /// At a corner of the constraint, where the slope jumps through 0, this finds the corner.
  glm::dvec3 least_skew_between(const glm::dvec3& a, const glm::dvec3& b) const {
    const double reach = glm::distance(glm::dvec2(a), glm::dvec2(b));
    const auto at = [&](double share) {
      return onto_constraint(simple_, glm::mix(a, b, share), reach);
    };
    const double first = skew(a);
    const bool changes_sign = first * skew(b) < 0;
    double low = 0;
    double high = 1;
    while (high - low > 1e-12) {
      const double middle = (low + high) / 2;
      const double nudge = (high - low) / 100;
      const bool is_beyond =
          changes_sign ? skew(at(middle)) * first > 0
                       : std::abs(skew(at(middle + nudge))) < std::abs(skew(at(middle - nudge)));
      (is_beyond ? low : high) = middle;
    }
    return at(low);
  }

  const Surface& graph_;
  const Function& constraint_;
  Function simple_;
  std::vector<LagrangePoint> points_;
};

}  // namespace

ConstrainedExtrema find_constrained_extrema(const Surface& graph, const Function& constraint) {
  if (graph.form() != SurfaceForm::graph) {
    return {};
  }
  ConstrainedExtrema result{contour(
      constraint, graph.sites(), [&](const glm::dvec3& site) { return graph.position(site); },
      graph)};
  Range heights{infinity, -infinity};
  const auto include = [&](double z) {
    heights = {std::min(heights.min, z), std::max(heights.max, z)};
  };
  for (const Polyline& line : result.curve.lines) {
    for (const glm::dvec3& point : line) {
      include(point.z);
    }
  }
  const double tolerance = 1e-8 * graph.box().size().z;
  result.constant = !result.curve.lines.empty() && heights.max - heights.min <= tolerance;
  if (result.constant) {
    return result;
  }
  LagrangeSearch search(graph, constraint);
  for (const Polyline& line : result.curve.lines) {
    search.follow(line);
  }
  for (const glm::dvec3& point : result.curve.points) {
    search.add(point);
  }
  result.points = std::move(search.points());
  for (const LagrangePoint& point : result.points) {
    include(point.position.z);
  }
  for (LagrangePoint& point : result.points) {
    point.least = point.position.z <= heights.min + tolerance;
    point.greatest = point.position.z >= heights.max - tolerance;
    point.multiplier = std::isfinite(point.multiplier) ? point.multiplier : no_value;
  }
  std::ranges::sort(result.points, {}, [&](const LagrangePoint& point) {
    return std::pair(std::round(point.position.x / graph.box().size().x * 1e5), point.position.y);
  });
  return result;
}

std::optional<glm::dvec2> project_onto_constraint(const Function& constraint, const Curves& curve,
                                                  const glm::dvec2& point) {
  std::optional<glm::dvec2> nearest;
  double reach = 0;
  const auto consider = [&](const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec2 way = to - from;
    const double share =
        from == to ? 0 : std::clamp(glm::dot(point - from, way) / glm::dot(way, way), 0.0, 1.0);
    const glm::dvec2 foot = from + way * share;
    if (!nearest || glm::distance(foot, point) < glm::distance(*nearest, point)) {
      nearest = foot;
      reach = glm::length(way);
    }
  };
  for (const Polyline& line : curve.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      consider(line[i - 1], line[i]);
    }
  }
  for (const glm::dvec3& isolated : curve.points) {
    consider(isolated, isolated);
  }
  return nearest ? std::optional<glm::dvec2>(onto_constraint(constraint, {*nearest, 0}, reach))
                 : std::nullopt;
}

}  // namespace vitrine::exhibits::maths
