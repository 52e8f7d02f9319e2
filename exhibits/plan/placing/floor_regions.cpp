#include "exhibits/plan/placing/floor_regions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace vitrine::exhibits {
namespace {

constexpr double scan_step = 0.02;

/// A footprint, grown by the body's radius into a rectangle with round corners.
class GrownFootprint {
 public:
  GrownFootprint(const camera::Footprint& footprint, double radius)
      : bounds_(camera::bounds_of(footprint).grown(radius)), radius_(radius) {
    constexpr std::array<glm::dvec2, 4> signs{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (std::size_t side = 0; side < 4; ++side) {
      const glm::dvec2 from = signs.at(side);
      const glm::dvec2 to = signs.at((side + 1) % 4);
      const glm::dvec2 outward = (from + to) * (radius / 2);
      sides_.at(side) = {camera::to_world(footprint, from * footprint.half_size),
                         camera::to_world(footprint, from * footprint.half_size + outward),
                         camera::to_world(footprint, to * footprint.half_size + outward)};
    }
  }

  bool meets(double z) const { return z > bounds_.min.y && z < bounds_.max.y; }

  /// The least and the greatest x that it covers at `z`.
  std::pair<double, double> chord(double z) const {
    double least = std::numeric_limits<double>::infinity();
    double greatest = -least;
    const auto include = [&](double x, double reach) {
      least = std::min(least, x - reach);
      greatest = std::max(greatest, x + reach);
    };
    for (const auto& [corner, from, to] : sides_) {
      if (const double off = z - corner.y; std::abs(off) < radius_) {
        include(corner.x, std::sqrt(radius_ * radius_ - off * off));
      }
      if ((from.y < z) != (to.y < z)) {
        include(glm::mix(from.x, to.x, (z - from.y) / (to.y - from.y)), 0);
      }
    }
    return {least, greatest};
  }

 private:
  struct Side {
    glm::dvec2 corner{0};
    glm::dvec2 from{0};
    glm::dvec2 to{0};
  };

  camera::Extent bounds_;
  double radius_;
  std::array<Side, 4> sides_;
};

}  // namespace

FloorRegions::FloorRegions(const camera::Extent& window, std::span<const camera::Footprint> solids,
                           double radius)
    : window_(window), first_of_line_{0} {
  // All windows share their lines, and so agree about a gap that is only just wide enough.
  window_.min.y = std::floor(window.min.y / scan_step) * scan_step;
  std::vector<GrownFootprint> grown;
  grown.reserve(solids.size());
  for (const camera::Footprint& solid : solids) {
    grown.emplace_back(solid, radius);
  }
  std::vector<std::pair<double, double>> covered;
  for (std::size_t line = 0; line_z(line) <= window.max.y; ++line) {
    covered = {{window.max.x, window.max.x}};
    for (const GrownFootprint& solid : grown) {
      if (solid.meets(line_z(line))) {
        covered.push_back(solid.chord(line_z(line)));
      }
    }
    std::ranges::sort(covered);
    double free_from = window.min.x;
    for (const auto& [from, to] : covered) {
      if (from > free_from && from <= window.max.x) {
        spans_.push_back({free_from, from, spans_.size()});
      }
      free_from = std::max(free_from, to);
    }
    first_of_line_.push_back(spans_.size());
    if (line > 0) {
      join_to_line_before(line);
    }
  }
  number_regions();
}

double FloorRegions::line_z(std::size_t line) const {
  return window_.min.y + static_cast<double>(line) * scan_step;
}

std::size_t FloorRegions::root_of(std::size_t span) {
  while (spans_[span].region != span) {
    span = spans_[span].region = spans_[spans_[span].region].region;
  }
  return span;
}

void FloorRegions::join_to_line_before(std::size_t line) {
  std::size_t before = first_of_line_[line - 1];
  std::size_t own = first_of_line_[line];
  while (before < first_of_line_[line] && own < spans_.size()) {
    if (spans_[before].from < spans_[own].to && spans_[own].from < spans_[before].to) {
      const std::size_t a = root_of(before);
      const std::size_t b = root_of(own);
      spans_[std::max(a, b)].region = std::min(a, b);
    }
    ++(spans_[before].to < spans_[own].to ? before : own);
  }
}

// Each span points to itself or to an earlier one, which has its number by then.
void FloorRegions::number_regions() {
  const std::size_t lines = first_of_line_.size() - 1;
  for (std::size_t line = 0; line < lines; ++line) {
    for (std::size_t index = first_of_line_[line]; index < first_of_line_[line + 1]; ++index) {
      Span& span = spans_[index];
      if (span.region == index) {
        span.region = regions_.size();
        regions_.push_back({{(span.from + span.to) / 2, line_z(line)}});
      } else {
        span.region = spans_[span.region].region;
      }
      Region& region = regions_[span.region];
      region.area += (span.to - span.from) * scan_step;
      region.open = region.open || line == 0 || line + 1 == lines || span.from == window_.min.x ||
                    span.to == window_.max.x;
    }
  }
}

std::optional<std::size_t> FloorRegions::region_at(const glm::dvec2& spot) const {
  constexpr long lines_about = 3;
  const long middle = std::lround((spot.y - window_.min.y) / scan_step);
  const auto lines = static_cast<long>(first_of_line_.size()) - 1;
  double nearest = lines_about * scan_step;
  std::optional<std::size_t> found;
  for (long line = std::max(middle - lines_about, 0L);
       line < std::min(middle + lines_about + 1, lines); ++line) {
    for (std::size_t index = first_of_line_[line]; index < first_of_line_[line + 1]; ++index) {
      const Span& span = spans_[index];
      const double distance =
          glm::distance(spot, {std::clamp(spot.x, span.from, span.to), line_z(line)});
      if (distance < nearest) {
        nearest = distance;
        found = span.region;
      }
    }
  }
  return found;
}

}  // namespace vitrine::exhibits
