#include "exhibits/surface/drawing/rim.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace vitrine::exhibits {
namespace {

/// For each vertex on the edge, the next one along it. Round any other vertex, each neighbour comes
/// once before it and once after, so the sums cancel; on the edge one of each is left.
std::map<std::uint32_t, std::uint32_t> steps_along_edge(const render::Mesh& mesh) {
  struct Balance {
    std::int64_t numbers = 0;
    std::int64_t squares = 0;
  };
  std::vector<Balance> balances(mesh.positions.size());
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::size_t first = i - i % 3;
    const std::int64_t after = mesh.indices[first + (i + 1) % 3];
    const std::int64_t before = mesh.indices[first + (i + 2) % 3];
    balances[mesh.indices[i]].numbers += after - before;
    balances[mesh.indices[i]].squares += after * after - before * before;
  }
  std::map<std::uint32_t, std::uint32_t> steps;
  for (std::uint32_t vertex = 0; vertex < balances.size(); ++vertex) {
    const auto [numbers, squares] = balances[vertex];
    if (numbers != 0 && squares % numbers == 0) {
      steps[vertex] = static_cast<std::uint32_t>((squares / numbers + numbers) / 2);
    }
  }
  // Where the edge touches itself the sums mean nothing, so each step is held to a true side.
  std::map<std::uint32_t, std::uint32_t> sides;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::uint32_t vertex = mesh.indices[i];
    if (balances[vertex].numbers != 0) {
      const auto step = steps.find(vertex);
      if (step != steps.end() && step->second == mesh.indices[i - i % 3 + (i + 1) % 3]) {
        sides.insert(*step);
      }
    }
  }
  return sides;
}

void drop_seams(std::map<std::uint32_t, std::uint32_t>& steps, const render::Mesh& mesh) {
  const render::Box bounds = render::bounds_of(mesh.positions);
  // Off round numbers, so that the two sides of a seam do not fall either side of a cell's wall.
  const glm::vec3 cell = glm::max(bounds.size(), glm::vec3(1e-20F)) / 4093.7F;
  const auto middle_of = [&](const auto& step) {
    const glm::vec3 middle = (mesh.positions[step.first] + mesh.positions[step.second]) / 2.0F;
    const glm::ivec3 place((middle - bounds.min) / cell + 0.37F);
    return std::array{place.x, place.y, place.z};
  };
  std::map<std::array<int, 3>, int> sides_at;
  for (const auto& step : steps) {
    ++sides_at[middle_of(step)];
  }
  std::erase_if(steps, [&](const auto& step) { return sides_at[middle_of(step)] > 1; });
}

}  // namespace

maths::Curves rim_of(const render::Mesh& mesh) {
  std::map<std::uint32_t, std::uint32_t> steps = steps_along_edge(mesh);
  drop_seams(steps, mesh);
  maths::Curves rim;
  while (!steps.empty()) {
    auto step = steps.begin();
    maths::Polyline& line = rim.lines.emplace_back(1, glm::dvec3(mesh.positions[step->first]));
    while (step != steps.end()) {
      const std::uint32_t next = step->second;
      line.emplace_back(mesh.positions[next]);
      steps.erase(step);
      step = steps.find(next);
    }
  }
  return rim;
}

}  // namespace vitrine::exhibits
