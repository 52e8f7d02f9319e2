#include "exhibits/study/trapezoids.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace vitrine::exhibits {
namespace {

struct RingEdge {
  glm::vec2 low;
  glm::vec2 high;
  int winding;

  float x_at(float y) const { return glm::mix(low.x, high.x, (y - low.y) / (high.y - low.y)); }
};

/// The lowest first.
std::vector<RingEdge> edges_of(std::span<const Strand> rings) {
  std::vector<RingEdge> edges;
  for (const Strand& ring : rings) {
    const int winding = ring.sense < 0 ? -1 : 1;
    for (std::size_t at = 1; at < ring.points.size(); ++at) {
      const glm::vec2 from = ring.points[at - 1];
      const glm::vec2 to = ring.points[at];
      if (from.y != to.y) {
        edges.push_back(from.y < to.y ? RingEdge{from, to, winding} : RingEdge{to, from, -winding});
      }
    }
  }
  std::ranges::sort(edges, {}, [](const RingEdge& edge) { return edge.low.y; });
  return edges;
}

/// Those of all corners, and enough others that long edges which cross are noticed in time.
std::vector<float> levels_of(std::span<const RingEdge> edges) {
  constexpr int even_steps = 1024;
  std::vector<float> levels;
  for (const RingEdge& edge : edges) {
    levels.insert(levels.end(), {edge.low.y, edge.high.y});
  }
  const auto [lowest, highest] = std::ranges::minmax(levels);
  for (int step = 1; step < even_steps; ++step) {
    levels.push_back(glm::mix(lowest, highest, static_cast<float>(step) / even_steps));
  }
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  return levels;
}

/// If the triangles face any way, the rings' senses say nothing, and only nesting is left.
bool have_senses(std::span<const Strand> rings) {
  double length = 0;
  double agreeing = 0;
  for (const Strand& ring : rings) {
    length += ring.length;
    agreeing += std::abs(ring.sense);
  }
  return agreeing > 0.8 * length;
}

}  // namespace

std::vector<Trapezoid> trapezoids_within(std::span<const Strand> rings) {
  const std::vector<RingEdge> edges = edges_of(rings);
  if (edges.empty()) {
    return {};
  }
  const bool by_winding = have_senses(rings);
  const std::vector<float> levels = levels_of(edges);
  std::vector<Trapezoid> trapezoids;
  std::vector<const RingEdge*> crossed;
  // A trapezoid grows for as long as the same two edges bound it.
  std::map<std::pair<const RingEdge*, const RingEdge*>, std::size_t> by_sides;
  auto next = edges.begin();
  for (std::size_t level = 1; level < levels.size(); ++level) {
    const float bottom = levels[level - 1];
    const float top = levels[level];
    for (; next != edges.end() && next->low.y <= bottom; ++next) {
      crossed.push_back(&*next);
    }
    std::erase_if(crossed, [&](const RingEdge* edge) { return edge->high.y <= bottom; });
    std::ranges::sort(crossed, {},
                      [&](const RingEdge* edge) { return edge->x_at(bottom) + edge->x_at(top); });
    int winding = 0;
    const RingEdge* left = nullptr;
    for (const RingEdge* edge : crossed) {
      left = winding == 0 ? edge : left;
      winding = by_winding ? winding + edge->winding : 1 - winding;
      if (winding != 0) {
        continue;
      }
      const auto [known, is_new] = by_sides.try_emplace({left, edge});
      if (is_new || trapezoids[known->second][2].y != bottom) {
        known->second = trapezoids.size();
        trapezoids.push_back({{{left->x_at(bottom), bottom}, {edge->x_at(bottom), bottom}}});
      }
      trapezoids[known->second][2] = {edge->x_at(top), top};
      trapezoids[known->second][3] = {left->x_at(top), top};
    }
  }
  return trapezoids;
}

}  // namespace vitrine::exhibits
