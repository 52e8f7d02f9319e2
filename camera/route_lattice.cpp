#include "camera/route_lattice.hpp"

#include <queue>
#include <tuple>
#include <unordered_map>

namespace vitrine::camera {
namespace {

constexpr double lattice_step = 0.35;
constexpr std::size_t most_lattice_spots = 30'000;
constexpr double lattice_haste = 1.5;  // accepts a longer route, for a far shorter search

using LatticeKey = std::pair<int, int>;

struct LatticeHash {
  std::size_t operator()(const LatticeKey& key) const {
    return static_cast<std::size_t>(key.first) * 40'503U + static_cast<std::size_t>(key.second);
  }
};

Route pulled_taut(const Route& route, const LineTest& is_open) {
  Route taut{route.front()};
  for (std::size_t next = 2; next < route.size(); ++next) {
    if (!is_open(taut.back(), route[next])) {
      taut.push_back(route[next - 1]);
    }
  }
  taut.push_back(route.back());
  return taut;
}

}  // namespace

// A*, from the end backwards, because a goal that cannot be reached is usually in a small pocket.
std::optional<Route> route_over_lattice(glm::dvec2 from, glm::dvec2 to, const LineTest& is_open) {
  const auto spot_of = [to](const LatticeKey& key) {
    return to + glm::dvec2(key.first, key.second) * lattice_step;
  };
  const LatticeKey goal(0, 0);
  std::unordered_map<LatticeKey, LatticeKey, LatticeHash> onward;
  using Step = std::tuple<double, double, LatticeKey, LatticeKey>;  // estimate, length, ends
  std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
  steps.emplace(0, 0, goal, goal);
  while (!steps.empty() && onward.size() < most_lattice_spots) {
    const auto [estimate, length, at, next] = steps.top();
    steps.pop();
    const glm::dvec2 spot = spot_of(at);
    if (onward.contains(at) || !is_open(spot, spot_of(next))) {
      continue;
    }
    onward[at] = next;
    if (glm::distance(spot, from) < 2 * lattice_step && is_open(from, spot)) {
      Route route{from};
      for (LatticeKey key = at; key != goal; key = onward[key]) {
        route.push_back(spot_of(key));
      }
      route.push_back(to);
      return pulled_taut(pulled_taut(route, is_open), is_open);
    }
    for (int around = 0; around < 9; ++around) {
      const LatticeKey other(at.first + around % 3 - 1, at.second + around / 3 - 1);
      if (!onward.contains(other)) {
        const double further = length + glm::distance(spot, spot_of(other));
        steps.emplace(further + lattice_haste * glm::distance(spot_of(other), from), further, other,
                      at);
      }
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::camera
