#include "exhibits/assets/models/levels/mesh_levels.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/assets/models/levels/coarsening.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t fewest_worth_levels = 256;
constexpr std::size_t fewest_in_a_level = 16;
constexpr std::size_t most_worth_collapsing = 400'000;  // beyond this it takes seconds

std::size_t primitives_of(const render::Mesh& mesh) {
  return mesh.topology == render::Topology::points ? mesh.indices.size() : mesh.triangle_count();
}

struct Extent {
  double area = 0;
  float triangle_size = 0;  // of the one under a typical pixel
};

Extent extent_of(const render::Mesh& mesh) {
  double area = 0;
  double squares = 0;
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    const glm::dvec3 corner = mesh.positions[mesh.indices[at]];
    const double own =
        glm::length(glm::cross(glm::dvec3(mesh.positions[mesh.indices[at + 1]]) - corner,
                               glm::dvec3(mesh.positions[mesh.indices[at + 2]]) - corner)) /
        2;
    area += own;
    squares += own * own;
  }
  return {area, area > 0 ? static_cast<float>(std::sqrt(2 * squares / area)) : 0};
}

// About the cell that leaves so many triangles or points.
float cell_for(const render::Mesh& mesh, double area, std::size_t count) {
  const double side = glm::length(glm::dvec3(mesh.bounds.size()));
  const double surface = area > 0 ? 2.6 * area : side * side / 4;
  return static_cast<float>(std::sqrt(surface / static_cast<double>(count)));
}

bool is_progress(const render::Mesh& coarse, const render::Mesh& fine) {
  return primitives_of(coarse) >= fewest_in_a_level &&
         4 * primitives_of(coarse) <= 3 * primitives_of(fine);
}

std::optional<Coarsened> by_cells(const render::Mesh& mesh, float cell) {
  constexpr int most_tries = 8;
  constexpr float most_thin = 0.02F;
  for (int tries = 0; tries < most_tries; ++tries, cell *= 1.5F) {
    Coarsened merged = merged_in_cells(mesh, cell);
    if (primitives_of(merged.mesh) < fewest_in_a_level || merged.thin_share > most_thin) {
      break;
    }
    if (is_progress(merged.mesh, mesh)) {
      const std::vector<std::uint32_t> numbers = order_for_drawing(merged.mesh);
      for (render::Successor& next : merged.successors) {
        next.vertex = (next.vertex < numbers.size() ? numbers[next.vertex] : next.vertex) &
                      render::Successor::none;
      }
      return merged;
    }
  }
  return std::nullopt;
}

std::optional<Coarsened> by_edges(const render::Mesh& mesh, const Extent& original,
                                  Normals normals) {
  if (mesh.triangle_count() == 0) {
    return std::nullopt;
  }
  Coarsened next = with_edges_collapsed(mesh);
  const auto [area, size] = extent_of(next.mesh);
  // Many parts that are each too thin to see still add up to something that is seen.
  if (area < 0.75 * original.area) {
    return std::nullopt;
  }
  float& error = next.mesh.error;
  // Under a relief only the outline shows the error, and little of that is where it is worst.
  // Without one, what each corner carries is spread all over its triangles, which must stay small.
  // On a smooth surface only a highlight shows how large they are.
  if (normals == Normals::of_smooth_surface) {
    error = std::max(1.8F * error, size / 11);
  } else if (normals == Normals::of_relief && mesh.colors.empty()) {
    error = std::max(0.4F * error + mesh.error / 2, (size - original.triangle_size) / 20);
  } else {
    error = std::max(error + mesh.error / 2, size / 3);
  }
  return is_progress(next.mesh, mesh) ? std::optional(std::move(next)) : std::nullopt;
}

std::optional<Coarsened> next_level(const render::Mesh& mesh, const Extent& original,
                                    Normals normals) {
  if (normals == Normals::of_smooth_surface) {
    return by_edges(mesh, original, normals);
  }
  const std::size_t count = primitives_of(mesh);
  const bool huge = count > most_worth_collapsing;
  const bool cells_first = huge || !mesh.colors.empty();
  const float cell = cell_for(mesh, original.area, count / (huge ? 3 : 2));
  // What is seen so small has little outline to get wrong. What is huge is seen only from close to,
  // where the allowed error is a fraction of a pixel, and cells of a few are fine enough.
  const bool is_tiny = normals == Normals::of_relief && count < 1'500;
  const float cell_share = huge ? 0.1F : (is_tiny ? 0.45F : 1);
  std::optional<Coarsened> next = cells_first ? std::nullopt : by_edges(mesh, original, normals);
  if (!next || next->mesh.error > cell_share * cell / 2) {
    if (std::optional<Coarsened> merged = by_cells(mesh, cell)) {
      next = std::move(merged);
      next->mesh.error *= cell_share;
    } else if (cells_first) {
      next = by_edges(mesh, original, normals);
    }
  }
  if (next) {
    next->mesh.error = std::max({next->mesh.error, mesh.error, cell / 100});
  }
  return next;
}

}  // namespace

std::shared_ptr<const render::Mesh> with_levels(const std::shared_ptr<const render::Mesh>& mesh,
                                                float finest_error, Normals normals) {
  const float side = glm::length(mesh->bounds.size());
  if (primitives_of(*mesh) < fewest_worth_levels || !std::isnormal(side)) {
    return mesh;
  }
  const Extent original = extent_of(*mesh);
  // Where most of the mesh would go anyway, the quick way takes it most of the way.
  std::optional<Coarsened> shortcut;
  if (const float cell = std::min(1.3F * finest_error, side / 8);
      cell > cell_for(*mesh, original.area, primitives_of(*mesh) * 2 / 3)) {
    shortcut = by_cells(*mesh, cell);
  }
  std::vector<render::Mesh> levels;
  if (shortcut) {
    levels.push_back(std::move(shortcut->mesh));
  } else {
    levels.push_back(*mesh);
    // In a small mesh the author's order may matter, as it does to layers of glass.
    if (primitives_of(*mesh) > 20'000) {
      order_for_drawing(levels.back());
    }
  }
  while (primitives_of(levels.back()) >= 2 * fewest_in_a_level) {
    std::optional<Coarsened> next = next_level(levels.back(), original, normals);
    if (!next) {
      break;
    }
    levels.back().successors = std::move(next->successors);
    if (next->mesh.error <= finest_error) {
      levels.clear();
    } else {
      // It leaves the vertices some way to slide in.
      next->mesh.error = std::max(next->mesh.error, 1.2F * levels.back().error);
    }
    levels.push_back(std::move(next->mesh));
  }
  // The last has successors that stay put, so that one pipeline draws them all.
  levels.back().successors.assign(levels.back().positions.size(), {});
  std::shared_ptr<const render::Mesh> chain;
  for (; !levels.empty(); levels.pop_back()) {
    levels.back().coarser = chain;
    if (normals == Normals::of_smooth_surface) {
      levels.back().successors = {};  // sliding would fray its rim, and fold it
    }
    chain = render::share(std::move(levels.back()));
  }
  return chain;
}

}  // namespace vitrine::exhibits
