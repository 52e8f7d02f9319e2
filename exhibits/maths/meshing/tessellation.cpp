#include "exhibits/maths/meshing/tessellation.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The vertices at which an edge stops short, on the side of its start and of its end.
struct EdgeCut {
  std::uint32_t before;
  std::uint32_t after;
};

std::optional<EdgeCut> cut_edge(const Patch& patch, ParametricMesh& sheet, std::uint32_t start,
                                std::uint32_t end) {
  const glm::dvec3 from = sheet.sites[start];
  const glm::dvec3 to = sheet.sites[end];
  const std::optional<Patch::Break> found = patch.find_break(from, to);
  if (!found) {
    return std::nullopt;
  }
  const auto vertex_at = [&](double share, std::uint32_t otherwise) {
    const glm::dvec3 site = from + (to - from) * share;
    return share > 0 && share < 1 && is_finite(patch.position(site)) ? sheet.add_vertex(site)
                                                                     : otherwise;
  };
  const EdgeCut cut{vertex_at(found->before, start), vertex_at(found->after, end)};
  // However close to a crease its two sides stop, a steep root such as x^(1/7) leaves a gap.
  const glm::dvec3 near = sheet.sites[cut.before];
  const glm::dvec3 far = sheet.sites[cut.after];
  if (glm::distance(near, far) < 1e-5 * glm::distance(from, to) &&
      patch.regularity(near, far) == Regularity::creased) {
    const double share = cut.before == start ? 0 : cut.after == end ? 1 : 0.5;
    sheet.positions[cut.before] = sheet.positions[cut.after] =
        glm::mix(sheet.positions[cut.before], sheet.positions[cut.after], share);
  }
  return cut;
}

class Tessellator {
 public:
  Tessellator(const Patch& patch, int samples, JobSystem& jobs)
      : patch_(patch), samples_(samples), cell_(patch.sites.size() / (samples - 1.0)) {
    sheet_.place = [&patch](const glm::dvec3& site) { return patch.position(site); };
    sheet_.sites = grid_of(patch.sites, samples, samples);
    sheet_.positions = patch.positions(sheet_.sites, jobs);
    sheet_.indices.reserve(sheet_.sites.size() * 6);
  }

  ParametricMesh run() {
    sort_cells({0, 0}, glm::ivec2(samples_ - 1));
    std::vector<bool> settled(sheet_.sites.size());
    for (const Corners& cell : doubtful_) {
      for (const std::uint32_t corner : cell) {
        if (!settled[corner]) {
          settled[corner] = true;
          sheet_.sites[corner] = patch_.clear_of_breaks(sheet_.sites[corner], cell_);
          sheet_.positions[corner] = patch_.position(sheet_.sites[corner]);
        }
      }
    }
    for (const Corners& cell : doubtful_) {
      fill_doubtful(cell);
    }
    return std::move(sheet_);
  }

 private:
  using Corners = std::array<std::uint32_t, 4>;        // anticlockwise
  using Cuts = std::array<std::optional<EdgeCut>, 4>;  // of the edge from each corner to the next

  std::uint32_t vertex(int i, int j) const { return j * samples_ + i; }
  Corners corners_of(int i, int j) const {
    return {vertex(i, j), vertex(i + 1, j), vertex(i + 1, j + 1), vertex(i, j + 1)};
  }

  void fan(std::span<const std::uint32_t> outline) {
    for (std::size_t i = 2; i < outline.size(); ++i) {
      for (const std::uint32_t corner : {outline[0], outline[i - 1], outline[i]}) {
        sheet_.indices.push_back(corner);
      }
    }
  }

  /// Fills the cells that interval arithmetic proves smooth, and lists the rest.
  void sort_cells(glm::ivec2 low, glm::ivec2 high) {
    const glm::dvec3 margin = cell_ * 1e-5;  // corners may be moved a little
    const Regularity regularity = patch_.regularity(sheet_.sites[vertex(low.x, low.y)] - margin,
                                                    sheet_.sites[vertex(high.x, high.y)] + margin);
    const glm::ivec2 size = high - low;
    if (regularity == Regularity::undefined) {
      return;
    }
    if (regularity == Regularity::smooth) {
      for (int j = low.y; j < high.y; ++j) {
        for (int i = low.x; i < high.x; ++i) {
          fan(corners_of(i, j));
        }
      }
    } else if (size == glm::ivec2(1)) {
      doubtful_.push_back(corners_of(low.x, low.y));
    } else {
      const glm::ivec2 half =
          size.x > size.y ? glm::ivec2(size.x / 2, 0) : glm::ivec2(0, size.y / 2);
      sort_cells(low, size.x > size.y ? glm::ivec2(low.x + half.x, high.y)
                                      : glm::ivec2(high.x, low.y + half.y));
      sort_cells(low + half, high);
    }
  }

  std::optional<EdgeCut> cut_between(std::uint32_t a, std::uint32_t b) {
    const auto [start, end] = std::minmax(a, b);
    const auto [place, is_new] = cuts_.try_emplace(std::uint64_t{start} << 32 | end);
    if (is_new) {
      place->second = cut_edge(patch_, sheet_, start, end);
    }
    const std::optional<EdgeCut>& cut = place->second;
    return cut && a > b ? EdgeCut{cut->after, cut->before} : cut;
  }

  void fill_doubtful(const Corners& corners) {
    Cuts cuts;
    for (int i = 0; i < 4; ++i) {
      cuts[i] = cut_between(corners[i], corners[(i + 1) % 4]);
    }
    const auto count = std::ranges::count_if(cuts, [](const auto& cut) { return cut.has_value(); });
    if (count == 0) {
      return fill_round_singular_site(corners);
    }
    const std::optional<glm::dvec3> junction =
        count > 2 ? junction_of(corners, cuts) : std::nullopt;
    for (int edge = 0; edge < 4; ++edge) {
      if (!cuts[edge]) {
        continue;
      }
      // One piece: from this cut round the cell to the next.
      std::vector<std::uint32_t> outline{cuts[edge]->after};
      int next = edge;
      do {
        next = (next + 1) % 4;
        outline.push_back(corners[next]);
      } while (!cuts[next]);
      outline.push_back(cuts[next]->before);
      if (count == 1 && is_jump(*cuts[edge])) {  // it ends in this cell: do not join its sides
        fan(std::span(outline).first(3));
        fan(std::span(outline).last(3));
        continue;
      }
      if (junction) {
        extend_to(*junction, outline);
      }
      fan(outline);
    }
  }

  bool is_jump(const EdgeCut& cut) const {
    const glm::dvec3 gap = sheet_.positions[cut.before] - sheet_.positions[cut.after];
    return glm::length(gap / patch_.scale) > 1e-3;
  }

  /// Adds a vertex close to the junction, on the same side of the breaks as the outline.
  void extend_to(const glm::dvec3& junction, std::vector<std::uint32_t>& outline) {
    const glm::dvec3 corner = sheet_.sites[outline[1]];
    for (const double share : {1e-3, 0.2}) {
      const glm::dvec3 site = glm::mix(junction, corner, share);
      if (!patch_.find_break(corner, site)) {
        return outline.push_back(sheet_.add_vertex(site));
      }
    }
  }

  /// Where breaks that enter a cell by three or four sides meet, if they run straight.
  std::optional<glm::dvec3> junction_of(const Corners& corners, const Cuts& cuts) const {
    glm::dvec3 sum(0);
    std::vector<glm::dvec3> entries;
    for (int i = 0; i < 4; ++i) {
      if (!is_finite(sheet_.positions[corners[i]])) {
        return std::nullopt;
      }
      if (cuts[i]) {
        sum += entries.emplace_back(sheet_.sites[cuts[i]->before]);
      }
    }
    if (entries.size() == 3) {
      return sum / 3.0;
    }
    const glm::dvec3 first = entries[2] - entries[0];
    const glm::dvec3 second = entries[3] - entries[1];
    const double share =
        glm::cross(entries[1] - entries[0], second).z / glm::cross(first, second).z;
    return share >= 0 && share <= 1 ? entries[0] + first * share : sum / 4.0;
  }

  void fill_round_singular_site(const Corners& corners) {
    const std::optional<glm::dvec3> site =
        patch_.find_singular_site({sheet_.sites[corners[0]], sheet_.sites[corners[2]]});
    if (!site) {
      return fan(corners);
    }
    Corners ring{};
    for (int i = 0; i < 4; ++i) {
      ring[i] = sheet_.add_vertex(glm::mix(*site, sheet_.sites[corners[i]], 1e-5));
    }
    for (int i = 0; i < 4; ++i) {
      fan(std::array{corners[i], corners[(i + 1) % 4], ring[(i + 1) % 4], ring[i]});
    }
  }

  const Patch& patch_;
  int samples_;
  glm::dvec3 cell_;
  ParametricMesh sheet_;
  std::vector<Corners> doubtful_;
  std::unordered_map<std::uint64_t, std::optional<EdgeCut>> cuts_;
};

}  // namespace

ParametricMesh tessellate(const Patch& patch, int samples, JobSystem& jobs) {
  return Tessellator(patch, samples, jobs).run();
}

ParametricMesh trace(const Patch& patch, int samples) {
  ParametricMesh sheet{2, [&patch](const glm::dvec3& site) { return patch.position(site); }};
  for (const glm::dvec3& site : grid_of(patch.sites, samples, 1)) {
    sheet.add_vertex(patch.clear_of_breaks(site, patch.sites.size() / (samples - 1.0)));
  }
  for (int end = 1; end < samples; ++end) {
    sheet.indices.push_back(end - 1);
    if (const std::optional<EdgeCut> cut = cut_edge(patch, sheet, end - 1, end)) {
      sheet.indices.insert(sheet.indices.end(), {cut->before, cut->after});
    }
    sheet.indices.push_back(end);
  }
  return sheet;
}

}  // namespace vitrine::exhibits::maths
