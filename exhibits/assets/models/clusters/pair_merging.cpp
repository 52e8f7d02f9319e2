#include <numeric>

#include "exhibits/assets/models/clusters/merge_cost.hpp"
#include "exhibits/assets/models/clusters/page_halving.hpp"
#include "exhibits/assets/models/clusters/surface_survey.hpp"

namespace vitrine::exhibits {
namespace {

class PairMerger {
 public:
  PairMerger(WeldedSurface& surface, const render::Box& box)
      : surface_(surface),
        size_(std::max(glm::length(box.size()), 1e-30F)),
        fans_(surface),
        survey_(survey_of(surface, fans_, box.centre(), size_)),
        merged_into_(surface.nodes.size()) {
    std::iota(merged_into_.begin(), merged_into_.end(), 0U);
  }

  /// Merges the cheapest pairs, each node at most once, until `target` triangles are left.
  void pass(std::size_t target, bool may_fold) {
    const std::vector<Pair> pairs = pairs_by_cost();
    std::size_t left = surface_.triangles.size();
    // Most pairs are barred by a cheaper neighbour, and dear ones are better left to the next pass.
    std::size_t worthwhile = std::max(3 * (left - target) / 2, left / 8);
    std::vector<std::uint8_t> is_taken(merged_into_.size());
    for (std::size_t at = 0; at < std::min(pairs.size(), worthwhile) && left > target; ++at) {
      const Pair& pair = pairs[at];
      if (is_taken[pair.kept] != 0 || is_taken[pair.gone] != 0) {
        continue;
      }
      if (!may_fold && folds(pair)) {
        worthwhile += 2;
        continue;
      }
      is_taken[pair.kept] = is_taken[pair.gone] = 1;
      left -= merge(pair);
    }
    drop_collapsed();
  }

  Halved result() const {
    // Little of the outline is where the error is worst. A smear counts as a third of the space
    // between the vertices that were there.
    const float spacing = std::sqrt(survey_.area / static_cast<float>(survey_.ends.size()));
    return {surface_.patches(), 0.4F * size_ * std::sqrt(worst_squared_shape_error_),
            size_ * spacing / 3, survey_.facing};
  }

 private:
  struct Pair {
    std::uint32_t kept;
    std::uint32_t gone;
    MergeCost cost;

    /// Eight to each doubling of the cost.
    std::uint32_t rank() const { return std::bit_cast<std::uint32_t>(cost.total) >> 20U & 2047U; }
  };

  std::vector<Pair> pairs_by_cost() const {
    const std::vector<MergeEnd>& ends = survey_.ends;
    std::vector<Pair> pairs;
    pairs.reserve(2 * surface_.triangles.size());
    std::vector<std::uint32_t> starts(2049);
    for (const WeldedSurface::Triangle& triangle : surface_.triangles) {
      for (int corner = 0; corner < 3; ++corner) {
        std::uint32_t kept = triangle.nodes[corner];
        std::uint32_t gone = triangle.nodes[(corner + 1) % 3];
        // An inner edge comes once in each direction.
        if (kept > gone && (survey_.on_rim[kept] & survey_.on_rim[gone]) == 0) {
          continue;
        }
        if (ends[gone].hold > ends[kept].hold) {
          std::swap(kept, gone);
        }
        if (ends[gone].hold != MergeEnd::locked) {
          pairs.push_back({kept, gone, cost_of_merging(ends[kept], ends[gone])});
          ++starts[pairs.back().rank() + 1];
        }
      }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Pair> sorted(pairs.size());
    for (const Pair& pair : pairs) {
      sorted[starts[pair.rank()]++] = pair;
    }
    return sorted;
  }

  /// Calls `visit(corner, second, third)` for each triangle that is left round the node.
  template <typename Visit>
  void for_each_round(std::uint32_t node, const Visit& visit) const {
    for (const Fans::Corner& corner : fans_.of(node)) {
      const std::uint32_t second = merged_into_[corner.second];
      const std::uint32_t third = merged_into_[corner.third];
      if (second != third) {
        visit(corner, second, third);
      }
    }
  }

  bool folds(const Pair& pair) const {
    const auto at = [this](std::uint32_t node) { return survey_.ends[node].position; };
    const glm::vec3 goal = glm::mix(at(pair.kept), at(pair.gone), pair.cost.along);
    bool folded = false;
    for (const glm::uvec2 nodes : {glm::uvec2(pair.gone, pair.kept), {pair.kept, pair.gone}}) {
      for_each_round(nodes.x, [&](const Fans::Corner&, std::uint32_t second, std::uint32_t third) {
        if (second != nodes.y && third != nodes.y) {
          constexpr float least_cosine = 0.25F;
          const glm::vec3 base = at(third) - at(second);
          const glm::vec3 before = glm::cross(base, at(nodes.x) - at(second));
          const glm::vec3 after = glm::cross(base, goal - at(second));
          const float agreement = glm::dot(before, after);
          folded = folded || agreement * std::abs(agreement) < least_cosine * least_cosine *
                                                                   glm::dot(before, before) *
                                                                   glm::dot(after, after);
        }
      });
    }
    return folded;
  }

  /// Returns how many triangles it removed.
  std::size_t merge(const Pair& pair) {
    const bool is_locked = surface_.nodes[pair.kept].is_locked;
    std::size_t removed = 0;
    for_each_round(pair.gone,
                   [&](const Fans::Corner& corner, std::uint32_t second, std::uint32_t third) {
                     if (second == pair.kept || third == pair.kept) {
                       const glm::uvec3& wedges = surface_.triangles[corner.number / 3].wedges;
                       const auto own = static_cast<int>(corner.number % 3);
                       surface_.join(wedges[(own + (second == pair.kept ? 1 : 2)) % 3], wedges[own],
                                     pair.cost.along, is_locked);
                       ++removed;
                     }
                   });
    surface_.hand_over(pair.kept, pair.gone);
    merged_into_[pair.gone] = pair.kept;
    survey_.on_rim[pair.kept] |= survey_.on_rim[pair.gone];
    const glm::vec3 step =
        absorb(survey_.ends[pair.kept], survey_.ends[pair.gone], pair.cost.along);
    if (!is_locked) {
      surface_.nodes[pair.kept].position += step * size_;
    }
    worst_squared_shape_error_ =
        std::max(worst_squared_shape_error_, pair.cost.squared_shape_error);
    return removed;
  }

  /// Returns how far `kept` has moved.
  static glm::vec3 absorb(MergeEnd& kept, MergeEnd gone, float along) {
    const glm::vec3 edge = gone.position - kept.position;
    glm::vec3 step = edge * along;
    Quadric& sum = kept.quadric;
    sum.move(step);
    gone.quadric.move(step - edge);
    sum += gone.quadric;
    kept.area += gone.area;
    // The edge is a chord, so without a step off it whatever bulges would shrink.
    const float steepness = glm::dot(sum.slope, sum.slope);
    const float bend = glm::dot(sum.slope, sum.times(sum.slope)) + 0.1F * kept.area * steepness;
    if (kept.hold == gone.hold && bend > 1e-36F) {
      const glm::vec3 downhill = sum.slope * (-steepness / bend);
      sum.move(downhill);
      step += downhill;
    }
    const float share = kept.area > 0 ? gone.area / kept.area : 0;
    kept.position += step;
    kept.shade = glm::mix(kept.shade, gone.shade, share);
    kept.color = glm::mix(kept.color, gone.color, share);
    kept.charts |= gone.charts;
    return step;
  }

  void drop_collapsed() {
    std::size_t kept = 0;
    for (WeldedSurface::Triangle triangle : surface_.triangles) {
      glm::uvec3& nodes = triangle.nodes;
      for (int corner = 0; corner < 3; ++corner) {
        nodes[corner] = merged_into_[nodes[corner]];
        triangle.wedges[corner] = surface_.current(triangle.wedges[corner]);
      }
      if (nodes.x != nodes.y && nodes.y != nodes.z && nodes.z != nodes.x) {
        surface_.triangles[kept++] = triangle;
      }
    }
    surface_.triangles.resize(kept);
    fans_ = Fans(surface_);
  }

  WeldedSurface& surface_;
  float size_;
  Fans fans_;
  SurfaceSurvey survey_;
  std::vector<std::uint32_t> merged_into_;
  float worst_squared_shape_error_ = 0;
};

}  // namespace

Halved with_half_the_triangles(std::span<const MeshPatch> clusters,
                               const std::vector<bool>& locked_places) {
  WeldedSurface surface(clusters, locked_places);
  if (surface.triangles.empty()) {
    return {};
  }
  render::Box box;
  for (const MeshPatch& cluster : clusters) {
    box.include(cluster.mesh->bounds);
  }
  PairMerger merger(surface, box);
  const std::size_t target = surface.triangles.size() / 2;
  // Only a tangle is still far from it after the careful passes.
  constexpr int careful_passes = 5;
  for (int pass = 0; pass < careful_passes + 2; ++pass) {
    const bool may_fold = pass >= careful_passes;
    if (surface.triangles.size() > target + target / (may_fold ? 2 : 16)) {
      merger.pass(target, may_fold);
    }
  }
  return merger.result();
}

}  // namespace vitrine::exhibits
