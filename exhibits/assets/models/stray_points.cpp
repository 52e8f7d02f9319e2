#include "exhibits/assets/models/stray_points.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>

#include <fmt/core.h>

#include "exhibits/assets/models/mesh_faults.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

glm::dvec3 placed_point(const render::Part& part, const glm::dmat4& placement, std::size_t vertex) {
  return placement * glm::dvec4(part.mesh->positions[vertex], 1);
}

/// One vertex from each of some equal runs, at random so as not to fall in step with a grid.
std::vector<glm::dvec3> sampled_points(const std::vector<render::Part>& parts,
                                       const std::vector<glm::dmat4>& placements,
                                       std::size_t total) {
  const std::size_t run = total / 4096 + 1;
  std::minstd_rand random(1);
  std::vector<glm::dvec3> points;
  std::size_t part = 0;
  std::size_t before_part = 0;
  for (std::size_t start = 0; start + run <= total; start += run) {
    const std::size_t vertex = start + random() % run;
    while (vertex - before_part >= parts[part].mesh->positions.size()) {
      before_part += parts[part++].mesh->positions.size();
    }
    points.push_back(placed_point(parts[part], placements[part], vertex - before_part));
  }
  return points;
}

/// What lies far from the bulk.
struct Outskirts {
  static constexpr std::size_t floor_corners = 4;

  std::vector<std::vector<bool>> is_far;   // by part and vertex
  std::set<std::array<double, 3>> points;  // creases and seams give one point several vertices
  glm::dvec3 first{0};
  double area = 0;                  // of the triangles that have a whole edge out there
  std::vector<glm::dvec3> corners;  // of those, and only as many as a floor has

  void add(const render::Part& part, const glm::dmat4& placement, const PointBulk& bulk) {
    const render::Mesh& mesh = *part.mesh;
    std::vector<bool>& outside = is_far.emplace_back(mesh.positions.size());
    for (std::size_t vertex = 0; vertex < outside.size(); ++vertex) {
      if (const glm::dvec3 point = placed_point(part, placement, vertex); bulk.is_far(point)) {
        outside[vertex] = true;
        first = points.empty() ? point : first;
        points.insert({point.x, point.y, point.z});
      }
    }
    for (std::size_t face = 0; face < mesh.triangle_count(); ++face) {
      const std::span indices(&mesh.indices[face * 3], 3);
      if (std::ranges::count_if(indices, [&](std::uint32_t i) -> bool { return outside[i]; }) < 2) {
        continue;
      }
      const auto at = [&](int corner) { return placed_point(part, placement, indices[corner]); };
      area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
      for (int corner = 0; corner < 3 && corners.size() < floor_corners; ++corner) {
        if (outside[indices[corner]] && std::ranges::count(corners, at(corner)) == 0) {
          corners.push_back(at(corner));
        }
      }
    }
  }

  bool is_surface(const PointBulk& bulk) const {
    return corners.size() == floor_corners && area > 0.1 * bulk.diagonal() * bulk.diagonal();
  }
};

}  // namespace

PointBulk::PointBulk(std::vector<glm::dvec3> points) {
  const auto trimmed = static_cast<std::ptrdiff_t>(points.size() / fewest_points_for_strays);
  for (int axis = 0; axis < 3; ++axis) {
    const auto ranked = [&](std::ptrdiff_t rank) {
      std::ranges::nth_element(points, points.begin() + rank, {},
                               [axis](const glm::dvec3& point) { return point[axis]; });
      return points[rank][axis];
    };
    low_[axis] = ranked(trimmed);
    high_[axis] = ranked(std::ssize(points) - 1 - trimmed);
  }
}

bool PointBulk::is_far(const glm::dvec3& point) const {
  const glm::dvec3 size = high_ - low_;
  const glm::dvec3 gap = point - glm::clamp(point, low_, high_);
  return size != glm::dvec3(0) && glm::dot(gap, gap) > 4 * glm::dot(size, size);
}

std::string remove_stray_points(std::vector<render::Part>& parts,
                                const std::vector<glm::dmat4>& placements, const glm::dvec3& low,
                                const glm::dvec3& high) {
  std::size_t total = 0;
  for (const render::Part& part : parts) {
    total += part.mesh->positions.size();
  }
  if (total < fewest_points_for_strays) {
    return {};
  }
  const PointBulk bulk(sampled_points(parts, placements, total));
  bool reaches_far = false;
  for (int i = 0; i < 8; ++i) {
    reaches_far = reaches_far || bulk.is_far({(i & 1 ? high : low).x, (i & 2 ? high : low).y,
                                              (i & 4 ? high : low).z});
  }
  Outskirts outskirts;
  for (std::size_t i = 0; reaches_far && i < parts.size(); ++i) {
    outskirts.add(parts[i], placements[i], bulk);
  }
  if (outskirts.points.empty()) {
    return {};
  }
  if (outskirts.is_surface(bulk)) {
    const double times = glm::distance(low, high) / bulk.diagonal();
    return times < 20 ? ""
                      : fmt::format(
                            "nearly all of it is shown very small, as a few faces make it {:.0f} "
                            "times as wide; if they are a floor or strays, delete them",
                            times);
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::vector<bool>& outside = outskirts.is_far[i];
    if (std::find(outside.begin(), outside.end(), true) != outside.end()) {
      render::Mesh mesh = *parts[i].mesh;
      drop_primitives(mesh, [&](std::uint32_t vertex) { return outside[vertex]; });
      validate_mesh(mesh);
      parts[i].mesh = render::share(std::move(mesh));
    }
  }
  // Centring leaves a rounding error where the file has a zero.
  const glm::dvec3 first =
      glm::mix(outskirts.first, glm::dvec3(0),
               glm::lessThan(glm::abs(outskirts.first), glm::dvec3(1e-6 * bulk.diagonal())));
  return fmt::format(
      "{} left out for lying far from the rest, the first at [{:.6g}, {:.6g}, {:.6g}]; delete "
      "strays, and export it again",
      counted_subject(outskirts.points.size(), "stray point"), first.x, first.y, first.z);
}

}  // namespace vitrine::exhibits
