// How the holes of a scan are bridged, so that its cut can be filled.
#include <algorithm>
#include <numeric>
#include <optional>
#include <tuple>

#include "exhibits/study/strands.hpp"

namespace vitrine::exhibits {
namespace {

// Of the length that a bridge joins. The open base of a bust is within it, and the back of a mask
// is not.
constexpr double widest_bridge = 0.3;

/// The ends of strand N are numbered 2N and 2N + 1.
class Bridges {
 public:
  explicit Bridges(std::vector<Strand> open)
      : open_(std::move(open)), across_(2 * open_.size()), other_end_(across_.size()) {
    for (std::size_t end = 0; end < across_.size(); ++end) {
      other_end_[end] = end ^ 1U;
      length_.push_back(open_[end / 2].length);
    }
    for (const auto& [gap, one, other] : candidates()) {
      try_bridge(one, other);
    }
    for (std::size_t end = 0; end < across_.size(); ++end) {
      try_bridge(end, other_end_[end]);
    }
  }

  void add_rings(std::vector<Strand>& closed) {
    for (const std::size_t start : rings_) {
      Strand& ring = closed.emplace_back();
      for (std::size_t end = start; ring.points.empty() || end != start;
           end = across_[end ^ 1U].value_or(start)) {
        Strand& strand = open_[end / 2];
        if (end % 2 == 1) {
          strand.reverse();
        }
        ring.points.insert(ring.points.end(), strand.points.begin(), strand.points.end());
        ring.length += strand.length;
        ring.sense += strand.sense;
      }
      ring.points.push_back(ring.points.front());
    }
  }

 private:
  using Candidate = std::tuple<float, std::size_t, std::size_t>;

  glm::vec2 point_of(std::size_t end) const {
    return end % 2 == 0 ? open_[end / 2].points.front() : open_[end / 2].points.back();
  }

  /// A few for each end, the narrowest first. Unwelded triangles make very many ends.
  std::vector<Candidate> candidates() const {
    constexpr std::size_t looked_ahead = 200;
    constexpr std::size_t kept = 6;
    std::vector<std::size_t> ends(across_.size());
    std::iota(ends.begin(), ends.end(), 0);
    // Aslant, since ends often lie along an axis.
    std::ranges::sort(ends, {}, [this](std::size_t end) {
      return glm::dot(point_of(end), glm::vec2(0.83F, 0.56F));
    });
    std::vector<Candidate> all;
    std::vector<Candidate> own;
    for (std::size_t at = 0; at < ends.size(); ++at) {
      own.clear();
      for (std::size_t to = at + 1; to < std::min(ends.size(), at + looked_ahead); ++to) {
        own.emplace_back(glm::distance(point_of(ends[at]), point_of(ends[to])), ends[at], ends[to]);
      }
      const auto last = own.begin() + static_cast<std::ptrdiff_t>(std::min(kept, own.size()));
      std::ranges::nth_element(own, last);
      all.insert(all.end(), own.begin(), last);
    }
    std::ranges::sort(all);
    return all;
  }

  void try_bridge(std::size_t one, std::size_t other) {
    const bool closes = other_end_[one] == other;
    const double length = length_[one] + (closes ? 0 : length_[other]);
    if (across_[one] || across_[other] ||
        glm::distance(point_of(one), point_of(other)) > widest_bridge * length) {
      return;
    }
    across_[one] = other;
    across_[other] = one;
    if (closes) {
      rings_.push_back(one);
      return;
    }
    const std::size_t first = other_end_[one];
    const std::size_t last = other_end_[other];
    other_end_[first] = last;
    other_end_[last] = first;
    length_[first] = length_[last] = length;
  }

  std::vector<Strand> open_;
  std::vector<std::optional<std::size_t>> across_;
  // For a free end, of all that has been joined to it:
  std::vector<std::size_t> other_end_;
  std::vector<double> length_;
  std::vector<std::size_t> rings_;  // one end of each
};

}  // namespace

std::vector<Strand> closed_strands(std::span<const Strand> strands) {
  std::vector<Strand> closed;
  std::vector<Strand> open;
  for (const Strand& strand : strands) {
    (strand.is_closed() ? closed : open).push_back(strand);
  }
  Bridges(std::move(open)).add_rings(closed);
  return closed;
}

}  // namespace vitrine::exhibits
