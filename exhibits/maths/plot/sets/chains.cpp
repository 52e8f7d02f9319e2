#include "exhibits/maths/plot/sets/chains.hpp"

#include <algorithm>
#include <map>

#include "exhibits/maths/plot/sets/bounds.hpp"
#include "exhibits/maths/root.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Round a vertex inside a sheet each neighbour comes once before it and once after, so the sum of
/// a hash of the one less that of the other is 0. That is far quicker than sorting every edge.
std::vector<std::uint32_t> vertices_on_border(std::size_t count,
                                              const std::vector<std::uint32_t>& triangles) {
  const auto hash = [](std::uint64_t vertex) {
    vertex = (vertex + 1) * 0x9E3779B97F4A7C15U;
    return (vertex ^ vertex >> 29U) * 0xBF58476D1CE4E5B9U;
  };
  std::vector<std::uint64_t> balance(count);
  for (std::size_t first = 0; first < triangles.size(); first += 3) {
    for (std::size_t i = 0; i < 3; ++i) {
      balance[triangles[first + i]] +=
          hash(triangles[first + (i + 1) % 3]) - hash(triangles[first + (i + 2) % 3]);
    }
  }
  std::vector<std::uint32_t> found;
  for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
    if (balance[vertex] != 0) {
      found.push_back(vertex);
    }
  }
  return found;
}

constexpr std::uint32_t inner_vertex = ~0U;

/// For each of `some`, the first of them that is in its place.
std::vector<std::uint32_t> welded(const std::vector<glm::dvec3>& points,
                                  std::vector<std::uint32_t> some) {
  const Region box = box_round(points);
  const double tolerance = 1e-6 * (glm::length(box.size()) + 0.3 * glm::length(box.centre()));
  const auto key = [&](std::uint32_t vertex) {
    return glm::dot(points[vertex], {0.5377, 0.6871, 0.4886});
  };
  std::ranges::sort(some, {}, key);
  std::vector<std::uint32_t> first_there(points.size(), inner_vertex);
  for (std::size_t i = 0; i < some.size(); ++i) {
    first_there[some[i]] = some[i];
    for (std::size_t j = i; j > 0 && key(some[i]) - key(some[j - 1]) <= tolerance; --j) {
      if (glm::distance(points[some[i]], points[some[j - 1]]) <= tolerance) {
        first_there[some[i]] = first_there[some[j - 1]];
        break;
      }
    }
  }
  return first_there;
}

}  // namespace

std::vector<Polyline> chains_of(const std::vector<glm::dvec3>& points,
                                const std::vector<std::uint32_t>& segments) {
  std::multimap<std::uint32_t, std::uint32_t> onward;
  std::map<std::uint32_t, int> surplus;  // of segments that leave a vertex
  for (std::size_t first = 0; first < segments.size(); first += 2) {
    onward.emplace(segments[first], segments[first + 1]);
    ++surplus[segments[first]];
    --surplus[segments[first + 1]];
  }
  std::vector<Polyline> lines;
  const auto follow = [&](std::uint32_t vertex) {
    Polyline line{points[vertex]};
    for (auto step = onward.find(vertex); step != onward.end(); step = onward.find(vertex)) {
      vertex = step->second;
      onward.erase(step);
      if (points[vertex] != line.back()) {
        line.push_back(points[vertex]);
      }
    }
    if (line.size() > 1) {
      lines.push_back(std::move(line));
    }
  };
  for (const auto& [vertex, count] : surplus) {
    for (int i = 0; i < count; ++i) {
      follow(vertex);
    }
  }
  while (!onward.empty()) {
    follow(onward.begin()->first);
  }
  return lines;
}

std::vector<Polyline> border_chains(const std::vector<glm::dvec3>& points,
                                    const std::vector<std::uint32_t>& triangles) {
  const std::vector<std::uint32_t> first_there =
      welded(points, vertices_on_border(points.size(), triangles));
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const std::uint32_t a = first_there[triangles[i]];
    const std::uint32_t b = first_there[triangles[i % 3 == 2 ? i - 2 : i + 1]];
    if (a != inner_vertex && b != inner_vertex && a != b) {
      balance[std::minmax(a, b)] += a < b ? 1 : -1;
    }
  }
  std::vector<std::uint32_t> segments;
  for (const auto& [edge, count] : balance) {
    if (count != 0) {
      segments.push_back(count > 0 ? edge.first : edge.second);
      segments.push_back(count > 0 ? edge.second : edge.first);
    }
  }
  std::vector<Polyline> lines = chains_of(points, segments);
  const double speck = 1e-3 * glm::length(box_round(points).size());  // as round a cone's tip
  std::erase_if(lines, [&](const Polyline& line) { return chain_length(line) < speck; });
  return lines;
}

std::vector<Polyline> border_chains(const render::Mesh& mesh) {
  return border_chains({mesh.positions.begin(), mesh.positions.end()}, mesh.indices);
}

std::vector<Polyline> kept_stretches(const Polyline& line,
                                     const std::function<double(const glm::dvec3&)>& excess,
                                     const PointMove& settle) {
  std::vector<double> values(line.size());
  std::ranges::transform(line, values.begin(), excess);
  const auto cut = [&](std::size_t inside, std::size_t outside) {
    const auto at = [&](double t) { return settle(glm::mix(line[inside], line[outside], t)); };
    return at(
        find_crossing([&](double t) { return excess(at(t)); }, values[inside], values[outside]));
  };
  std::vector<Polyline> stretches;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool was_inside = i > 0 && values[i - 1] <= 0;
    if (values[i] <= 0) {
      if (!was_inside) {
        stretches.push_back(i > 0 ? Polyline{cut(i, i - 1)} : Polyline{});
      }
      stretches.back().push_back(line[i]);
    } else if (was_inside) {
      stretches.back().push_back(cut(i - 1, i));
    }
  }
  for (Polyline& stretch : stretches) {
    stretch.erase(std::unique(stretch.begin(), stretch.end()), stretch.end());
  }
  std::erase_if(stretches, [](const Polyline& stretch) { return stretch.size() < 2; });
  return stretches;
}

double beyond_box(const glm::dvec3& point, const Region& box) {
  const glm::dvec3 past = glm::max(box.min - point, point - box.max) / box.size();
  return is_finite(point) ? std::max({past.x, past.y, past.z}) - 1e-11 : no_value;
}

std::vector<Polyline> stretches_in_box(const Polyline& line, const Region& box) {
  return kept_stretches(
      line, [&](const glm::dvec3& point) { return beyond_box(point, box); },
      [](const glm::dvec3& point) { return point; });
}

double chain_length(const Polyline& line) {
  double length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    length += glm::distance(line[i - 1], line[i]);
  }
  return length;
}

bool runs_clockwise(const std::vector<Polyline>& lines) {
  double area = 0;
  double length = 0;
  for (const Polyline& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      area += glm::cross(line[i - 1] - lines[0][0], line[i] - lines[0][0]).z / 2;
    }
    length += chain_length(line);
  }
  return area < -1e-4 * length * length;  // less is what sampling makes of no area at all
}

void turn_round(std::vector<Polyline>& lines) {
  for (Polyline& line : lines) {
    std::ranges::reverse(line);
  }
}

}  // namespace vitrine::exhibits::maths
