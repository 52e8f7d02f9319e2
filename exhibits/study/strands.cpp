#include "exhibits/study/strands.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <set>
#include <unordered_map>

namespace vitrine::exhibits {
namespace {

/// The crossings as a graph, which is used up as it is walked.
class CrossingGraph {
 public:
  explicit CrossingGraph(std::span<const Crossing> crossings) {
    std::set<std::pair<std::size_t, std::size_t>> known;
    for (const Crossing& crossing : crossings) {
      const std::size_t from = joint_at(crossing.from);
      const std::size_t to = joint_at(crossing.to);
      if (from != to && known.insert(std::minmax(from, to)).second) {
        joints_[from].links.push_back({to, true});
        joints_[to].links.push_back({from, false});
      }
    }
  }

  std::vector<Strand> strands() && {
    // A walk from a loose end cannot stop in the middle of an open strand.
    for (const bool loose_only : {true, false}) {
      for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        const std::vector<Link>& links = joints_[joint].links;
        while (loose_only ? links.size() % 2 == 1 : !links.empty()) {
          walk_from(joint);
        }
      }
    }
    return std::move(strands_);
  }

 private:
  struct Link {
    std::size_t to;
    bool forward;
  };
  struct Joint {
    glm::vec2 point;
    std::vector<Link> links;
    std::optional<std::size_t> on_path;
  };

  std::size_t joint_at(glm::vec2 point) {
    const auto bits = std::bit_cast<std::uint64_t>(point + 0.0F);  // makes -0 into 0
    const auto [known, is_new] = by_point_.try_emplace(bits, joints_.size());
    if (is_new) {
      joints_.push_back({point});
    }
    return known->second;
  }

  Link take_link(std::size_t from, bool forward) {
    std::vector<Link>& links = joints_[from].links;
    const auto alike = std::ranges::find(links, forward, &Link::forward);
    const Link link = alike != links.end() ? *alike : links.back();
    std::erase_if(links, [&](const Link& each) { return each.to == link.to; });
    std::erase_if(joints_[link.to].links, [&](const Link& each) { return each.to == from; });
    return link;
  }

  void walk_from(std::size_t start) {
    std::vector<Link> path{{start, true}};
    joints_[start].on_path = 0;
    while (!joints_[path.back().to].links.empty()) {
      path.push_back(take_link(path.back().to, path.back().forward));
      const std::size_t joint = path.back().to;
      const std::optional<std::size_t> before = joints_[joint].on_path;
      if (before) {
        take_strand(std::span(path).subspan(*before));
        path.resize(*before + 1);
      }
      joints_[joint].on_path = path.size() - 1;
    }
    take_strand(path);
  }

  void take_strand(std::span<const Link> path) {
    Strand strand;
    for (const Link& link : path) {
      Joint& joint = joints_[link.to];
      const double step =
          strand.points.empty() ? 0 : glm::distance(strand.points.back(), joint.point);
      strand.length += step;
      strand.sense += link.forward ? step : -step;
      strand.points.push_back(joint.point);
      joint.on_path.reset();
    }
    if (path.size() > 1) {
      strands_.push_back(std::move(strand));
    }
  }

  std::unordered_map<std::uint64_t, std::size_t> by_point_;
  std::vector<Joint> joints_;
  std::vector<Strand> strands_;
};

}  // namespace

void Strand::reverse() {
  std::ranges::reverse(points);
  sense = -sense;
}

std::vector<Strand> strands_of(std::span<const Crossing> crossings) {
  return CrossingGraph(crossings).strands();
}

}  // namespace vitrine::exhibits
