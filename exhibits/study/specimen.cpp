#include "exhibits/study/specimen.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vitrine::exhibits {
namespace {

constexpr std::size_t triangles_in_a_run = 32;

double past(const CutPlane& cut, const glm::dvec3& point) {
  return glm::dot(cut, glm::dvec4(point, 1));
}

double depth_along(const pointers::Ray& ray, const glm::dvec3& point) {
  return glm::dot(point - glm::dvec3(ray.origin), glm::dvec3(ray.direction));
}

glm::dvec3 aside_of(const pointers::Ray& ray, const glm::dvec3& point) {
  const glm::dvec3 direction = ray.direction;
  return point - glm::dvec3(ray.origin) -
         direction * (depth_along(ray, point) / glm::dot(direction, direction));
}

/// No point of the box is nearer than this to the ray's line.
double least_miss(const pointers::Ray& ray, const render::Box& box) {
  constexpr double rounding = 1e-6;
  return glm::length(aside_of(ray, box.centre())) - glm::length(box.size()) / 2 - rounding;
}

/// Nor is any less far along the ray than this.
double least_depth(const pointers::Ray& ray, const render::Box& box) {
  return depth_along(ray, box.centre()) -
         glm::length(ray.direction) * (glm::length(box.size()) / 2 + 1e-6);
}

// Möller and Trumbore's test. In floats, a ray would slip between a scan's tiny triangles.
std::optional<glm::dvec3> pierce(const pointers::Ray& ray, const glm::dvec3& a, const glm::dvec3& b,
                                 const glm::dvec3& c) {
  constexpr double hair = 1e-9;
  const glm::dvec3 direction = ray.direction;
  const glm::dvec3 across = glm::cross(direction, c - a);
  const glm::dvec3 offset = glm::dvec3(ray.origin) - a;
  const double inverse = 1 / glm::dot(b - a, across);
  const double u = glm::dot(offset, across) * inverse;
  const double v = glm::dot(direction, glm::cross(offset, b - a)) * inverse;
  const bool is_inside = u >= -hair && v >= -hair && u + v <= 1 + hair;
  return is_inside ? std::optional(a + (b - a) * u + (c - a) * v) : std::nullopt;
}

/// The place of a point along a Z-order curve through the unit cube.
std::uint32_t z_order(const glm::vec3& point) {
  glm::uvec3 bits(glm::clamp(point, 0.0F, 1.0F) * 1023.0F);
  bits = (bits | (bits << 16U)) & 0x030000FFU;
  bits = (bits | (bits << 8U)) & 0x0300F00FU;
  bits = (bits | (bits << 4U)) & 0x030C30C3U;
  bits = (bits | (bits << 2U)) & 0x09249249U;
  return bits.x | (bits.y << 1U) | (bits.z << 2U);
}

void bring_neighbours_together(TriangleSoup& soup, const render::Box& box) {
  const float side = std::max(glm::length(box.size()), 1e-20F);
  std::vector<std::uint64_t> order;
  order.reserve(soup.triangles.size());
  for (const glm::uvec3& corners : soup.triangles) {
    const std::uint64_t place = z_order((soup.positions[corners.x] - box.min) / side);
    order.push_back(place << 32U | order.size());
  }
  std::ranges::sort(order);
  std::vector<glm::uvec3> sorted(order.size());
  std::ranges::transform(order, sorted.begin(), [&soup](std::uint64_t entry) {
    return soup.triangles[static_cast<std::uint32_t>(entry)];
  });
  soup.triangles = std::move(sorted);
}

}  // namespace

void TriangleSoup::add(const render::Mesh& mesh, const glm::mat4& transform) {
  const auto first = static_cast<std::uint32_t>(positions.size());
  std::ranges::transform(mesh.positions, std::back_inserter(positions), render::Affine(transform));
  const bool mirrors = glm::determinant(glm::dmat3(transform)) < 0;
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    const glm::uvec3 corners(mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]);
    triangles.push_back(first + (mirrors ? glm::uvec3(corners.x, corners.z, corners.y) : corners));
  }
  if (mesh.topology != render::Topology::triangles) {
    for (const std::uint32_t point : mesh.indices) {
      triangles.emplace_back(first + point);
    }
  }
}

Passing passing(const pointers::Ray& ray, const glm::dvec3& from, const glm::dvec3& to) {
  const glm::dvec3 start = aside_of(ray, from);
  const glm::dvec3 step = aside_of(ray, to) - start;
  const double square = glm::dot(step, step);
  const double share = square > 0 ? std::clamp(-glm::dot(start, step) / square, 0.0, 1.0) : 0;
  return {glm::mix(from, to, share), glm::length(start + step * share)};
}

Specimen::Specimen(TriangleSoup soup, std::shared_ptr<const SpecimenRegions> regions)
    : soup_(std::move(soup)), regions_(std::move(regions)) {
  render::Box whole = render::bounds_of(soup_.positions);
  bring_neighbours_together(soup_, whole);
  std::vector<render::Box> boxes((soup_.triangles.size() + triangles_in_a_run - 1) /
                                 triangles_in_a_run);
  double points = 0;
  for (std::size_t run = 0; run < boxes.size(); ++run) {
    for (const glm::uvec3& corners : run_of(run)) {
      for (int corner = 0; corner < 3; ++corner) {
        boxes[run].include(soup_.positions[corners[corner]]);
      }
      points += corners == glm::uvec3(corners.x) ? 1 : 0;
    }
  }
  runs_.build(boxes);
  if (regions_) {
    points += static_cast<double>(regions_->points);
    for (const render::Box& box : regions_->boxes) {
      whole.include(box);
    }
  }
  if (points > 0) {
    point_spacing_ = glm::length(whole.size()) * std::min(1.6 / std::sqrt(points), 0.012);
  }
}

std::vector<std::size_t> Specimen::regions_by(const BoxRank& rank) const {
  std::vector<std::size_t> numbers(regions_ ? regions_->boxes.size() : 0);
  std::iota(numbers.begin(), numbers.end(), 0);
  if (rank && regions_) {
    std::vector<double> ranks(numbers.size());
    std::ranges::transform(regions_->boxes, ranks.begin(), rank);
    std::ranges::sort(numbers, {}, [&](std::size_t number) { return ranks[number]; });
  }
  return numbers;
}

std::span<const glm::uvec3> Specimen::run_of(std::size_t run) const {
  const auto rest = std::span(soup_.triangles).subspan(run * triangles_in_a_run);
  return rest.first(std::min(rest.size(), triangles_in_a_run));
}

std::optional<glm::dvec3> Specimen::touch(const pointers::Ray& ray, const CutPlane& cut) const {
  std::optional<glm::dvec3> first = point_spacing_ > 0 ? touch_cloud(ray, cut) : std::nullopt;
  search(
      [&](const render::Box& box) {
        return least_miss(ray, box) <= 0 &&
               (!first || least_depth(ray, box) <= depth_along(ray, *first));
      },
      [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const std::optional<glm::dvec3> point = pierce(ray, a, b, c);
        if (point && past(cut, *point) <= 0 && depth_along(ray, *point) >= 0 &&
            (!first || depth_along(ray, *point) < depth_along(ray, *first))) {
          first = point;
        }
      },
      [&](const render::Box& box) { return least_depth(ray, box); });
  return first;
}

// Of the foremost layer of points, the one nearest to the ray.
std::optional<glm::dvec3> Specimen::touch_cloud(const pointers::Ray& ray,
                                                const CutPlane& cut) const {
  const double radius = 1.5 * point_spacing_;
  std::vector<glm::dvec3> passed;
  double front = std::numeric_limits<double>::infinity();
  search(
      [&](const render::Box& box) {
        return least_miss(ray, box) <= radius && least_depth(ray, box) <= front + 3 * radius;
      },
      [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (a == b && a == c && past(cut, a) <= 0 && depth_along(ray, a) >= 0 &&
            glm::length(aside_of(ray, a)) <= radius) {
          passed.push_back(a);
          front = std::min(front, depth_along(ray, a));
        }
      },
      [&](const render::Box& box) { return least_depth(ray, box); });
  std::erase_if(passed, [&](const glm::dvec3& point) {
    return depth_along(ray, point) > front + 3 * radius;
  });
  if (passed.empty()) {
    return std::nullopt;
  }
  return std::ranges::min(
      passed, {}, [&](const glm::dvec3& point) { return glm::length(aside_of(ray, point)); });
}

std::optional<glm::dvec3> Specimen::nearest(const pointers::Ray& ray, const CutPlane& cut) const {
  Passing best;
  const auto try_edge = [&](glm::dvec3 from, glm::dvec3 to) {
    const glm::dvec2 beyond(past(cut, from), past(cut, to));
    if (beyond.x > 0 && beyond.y > 0) {
      return;
    }
    if (beyond.x > 0 || beyond.y > 0) {
      (beyond.x > 0 ? from : to) = glm::mix(from, to, beyond.x / (beyond.x - beyond.y));
    }
    const Passing passed = passing(ray, from, to);
    best = passed.miss < best.miss ? passed : best;
  };
  // A fair guess first, so that the search can pass most of the piece by.
  constexpr std::size_t guesses = 2'000;
  for (std::size_t at = 0; at < soup_.triangles.size();
       at += soup_.triangles.size() / guesses + 1) {
    const glm::dvec3 corner = soup_.positions[soup_.triangles[at].x];
    try_edge(corner, corner);
  }
  search([&](const render::Box& box) { return least_miss(ray, box) < best.miss; },
         [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
           try_edge(a, b);
           try_edge(b, c);
           try_edge(c, a);
         },
         [&](const render::Box& box) { return least_miss(ray, box); });
  return std::isfinite(best.miss) ? std::optional(best.point) : std::nullopt;
}

}  // namespace vitrine::exhibits
