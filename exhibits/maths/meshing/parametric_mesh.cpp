#include "exhibits/maths/meshing/parametric_mesh.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "exhibits/maths/root.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// `excess` holds, for each vertex, what `excess_at` gives at its site.
void clip(ParametricMesh& sheet, const std::vector<double>& excess,
          const std::function<double(const glm::dvec3&)>& excess_at) {
  std::unordered_map<std::uint64_t, std::uint32_t> cuts;
  const auto cut = [&](std::uint32_t inside, std::uint32_t outside) {
    const auto [place, is_new] = cuts.try_emplace(std::uint64_t{inside} << 32 | outside, inside);
    if (is_new) {
      const glm::dvec3 from = sheet.sites[inside];
      const glm::dvec3 way = sheet.sites[outside] - from;
      const double share = find_crossing([&](double t) { return excess_at(from + way * t); },
                                         excess[inside], excess[outside]);
      place->second = share > 0 ? sheet.add_vertex(from + way * share) : inside;
    }
    return place->second;
  };
  std::vector<std::uint32_t> trimmed;
  std::size_t whole = 0;
  for (std::size_t first = 0; first < sheet.indices.size(); first += sheet.corners) {
    const std::uint32_t* const piece = &sheet.indices[first];
    const std::array<std::uint32_t, 3> ends{piece[0], piece[1], piece[sheet.corners - 1]};
    if (excess[ends[0]] <= 0 && excess[ends[1]] <= 0 && excess[ends[2]] <= 0) {
      sheet.indices[whole] = ends[0];
      sheet.indices[whole + 1] = ends[1];
      whole += sheet.corners;
      sheet.indices[whole - 1] = ends[2];
      continue;
    }
    std::array<std::uint32_t, 6> outline{};
    std::size_t count = 0;
    const auto add = [&](std::uint32_t vertex) {
      if (count == 0 || (vertex != outline[count - 1] && vertex != outline[0])) {
        outline[count++] = vertex;
      }
    };
    for (std::size_t i = 0; i < sheet.corners; ++i) {
      const std::uint32_t a = piece[i];
      const std::uint32_t b = piece[i + 1 == sheet.corners ? 0 : i + 1];
      if (excess[a] <= 0) {
        add(a);
      }
      if ((excess[a] <= 0) != (excess[b] <= 0)) {
        add(excess[a] <= 0 ? cut(a, b) : cut(b, a));
      }
    }
    for (std::size_t last = sheet.corners - 1; last < count; ++last) {
      trimmed.push_back(outline[0]);
      if (sheet.corners == 3) {
        trimmed.push_back(outline[last - 1]);
      }
      trimmed.push_back(outline[last]);
    }
  }
  sheet.indices.resize(whole);
  sheet.indices.insert(sheet.indices.end(), trimmed.begin(), trimmed.end());
}

bool has_direction(const glm::dvec3& normal) {
  const double size = glm::dot(normal, normal);
  return size > 0 && size < infinity;
}

}  // namespace

std::uint32_t ParametricMesh::add_vertex(const glm::dvec3& site) {
  positions.push_back(place(site));
  sites.push_back(site);
  return static_cast<std::uint32_t>(sites.size() - 1);
}

void compact(ParametricMesh& sheet) {
  std::vector<std::uint32_t> numbers(sheet.sites.size());
  auto end = sheet.indices.begin();
  const auto corners = static_cast<std::ptrdiff_t>(sheet.corners);
  for (auto piece = end; piece != sheet.indices.end(); piece += corners) {
    if (std::all_of(piece, piece + corners,
                    [&](std::uint32_t i) { return is_finite(sheet.positions[i]); })) {
      for (auto corner = piece; corner != piece + corners; ++corner) {
        numbers[*corner] = 1;
        *end++ = *corner;
      }
    }
  }
  sheet.indices.erase(end, sheet.indices.end());
  std::uint32_t count = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] != 0) {
      sheet.sites[count] = sheet.sites[i];
      sheet.positions[count] = sheet.positions[i];
      numbers[i] = count++;
    }
  }
  sheet.sites.resize(count);
  sheet.positions.resize(count);
  for (std::uint32_t& index : sheet.indices) {
    index = numbers[index];
  }
}

void clip_to_box(ParametricMesh& sheet, const Region& box) {
  compact(sheet);
  std::vector<double> excess;
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    const double sign = side % 2 == 0 ? 1 : -1;
    // The margin keeps a plateau or a peak that only touches the wall whole.
    const double wall = (sign > 0 ? box.max[axis] : -box.min[axis]) + 1e-7 * box.size()[axis];
    const auto beyond = [&](const glm::dvec3& position) { return sign * position[axis] - wall; };
    excess.resize(sheet.positions.size());
    std::ranges::transform(sheet.positions, excess.begin(), beyond);
    if (std::ranges::any_of(excess, [](double value) { return value > 0; })) {
      clip(sheet, excess, [&](const glm::dvec3& site) { return beyond(sheet.place(site)); });
    }
  }
  compact(sheet);
  for (glm::dvec3& position : sheet.positions) {
    position = glm::clamp(position, box.min, box.max);
  }
}

void clip_to_domain(ParametricMesh& sheet, const std::vector<Function>& conditions,
                    ConditionsOf argument) {
  const bool of_site = argument == ConditionsOf::site;
  for (const Function& condition : conditions) {
    compact(sheet);
    clip(sheet, condition.values(of_site ? sheet.sites : sheet.positions),
         [&](const glm::dvec3& site) { return condition(of_site ? site : sheet.place(site)); });
  }
}

render::Mesh to_mesh(const ParametricMesh& sheet, std::vector<glm::dvec3> normals) {
  render::Mesh mesh;
  mesh.positions.assign(sheet.positions.begin(), sheet.positions.end());
  std::vector<std::uint8_t> lacks_normal(normals.size());
  for (std::size_t i = 0; i < normals.size(); ++i) {
    if (!has_direction(normals[i])) {
      lacks_normal[i] = 1;
      normals[i] = glm::dvec3(0);
    }
  }
  mesh.indices.reserve(sheet.indices.size());
  for (std::size_t first = 0; first < sheet.indices.size(); first += 3) {
    const std::span<const std::uint32_t> corners(&sheet.indices[first], 3);
    const glm::vec3 a = mesh.positions[corners[0]];
    const glm::vec3 b = mesh.positions[corners[1]];
    const glm::vec3 c = mesh.positions[corners[2]];
    if (a == b || b == c || c == a) {
      continue;
    }
    for (const std::uint32_t corner : corners) {
      mesh.indices.push_back(corner);
      if (lacks_normal[corner] != 0) {
        normals[corner] += glm::cross(glm::dvec3(b - a), glm::dvec3(c - a));
      }
    }
  }
  mesh.normals.reserve(normals.size());
  for (const glm::dvec3& normal : normals) {
    mesh.normals.emplace_back(has_direction(normal) ? glm::normalize(normal) : glm::dvec3(0, 0, 1));
  }
  return mesh;
}

std::vector<Polyline> to_polylines(const ParametricMesh& sheet) {
  // An end is a place in `indices`; the segment's other end differs in the lowest bit.
  std::vector<std::vector<std::size_t>> ends_at(sheet.sites.size());
  for (std::size_t end = 0; end < sheet.indices.size(); ++end) {
    ends_at[sheet.indices[end]].push_back(end);
  }
  std::vector<bool> used(sheet.indices.size() / 2);
  std::vector<Polyline> lines;
  for (const bool loops : {false, true}) {
    for (std::size_t start = 0; start < sheet.indices.size(); ++start) {
      if (used[start / 2] || (!loops && ends_at[sheet.indices[start]].size() == 2)) {
        continue;
      }
      Polyline line{sheet.positions[sheet.indices[start]]};
      for (std::size_t end = start; !used[end / 2];) {
        used[end / 2] = true;
        const std::uint32_t vertex = sheet.indices[end ^ 1];
        if (sheet.positions[vertex] != line.back()) {
          line.push_back(sheet.positions[vertex]);
        }
        if (const auto& ends = ends_at[vertex]; ends.size() == 2) {
          end = ends[0] == (end ^ 1) ? ends[1] : ends[0];
        }
      }
      if (line.size() > 1) {
        lines.push_back(std::move(line));
      }
    }
  }
  return lines;
}

}  // namespace vitrine::exhibits::maths
