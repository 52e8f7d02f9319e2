#include "exhibits/assets/models/clusters/cluster_cut.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vitrine::exhibits {
namespace {

// For each square of the allowed angle, in the direction where the most is to be seen.
constexpr float most_primitives_per_square = 1.25F;
// With fewer, the pages that the eye is within would take them all.
constexpr float primitives_always_allowed = 120'000;

/// Counts the primitives that lie in each of 26 views, which look all round the eye.
class ViewLoads {
 public:
  explicit ViewLoads(const glm::vec3& eye) : eye_(eye) {
    std::size_t count = 0;
    for (int cell = 0; cell < 27; ++cell) {
      if (const glm::ivec3 step(cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1);
          step != glm::ivec3(0)) {
        views_[count++].gaze = glm::normalize(glm::vec3(step));
      }
    }
  }

  /// Returns the greatest load.
  float add(const ClusterPage& page) {
    constexpr float half_view_cosine = 0.7F;
    const glm::vec3 offset = page.box.centre() - eye_;
    const float least = half_view_cosine * (glm::length(offset) - glm::length(page.box.size()) / 4);
    const float more =
        static_cast<float>(page.primitives) - static_cast<float>(page.coarser_primitives);
    float most = 0;
    for (auto& [gaze, load] : views_) {
      load += glm::dot(gaze, offset) >= least ? more : 0;
      most = std::max(most, load);
    }
    return most;
  }

 private:
  struct Load {
    glm::vec3 gaze{0};
    float primitives = 0;
  };

  glm::vec3 eye_;
  std::array<Load, 26> views_;
};

// About the angle by which the picture is wrong without the page.
float angle_of_error(const ClusterPage& page, const glm::vec3& eye, float foreground) {
  const float distance = render::distance_to(page.box, eye);
  if (!(distance > 0)) {
    return std::numeric_limits<float>::infinity();
  }
  // What is seen at a slant covers fewer pixels with its smears.
  const glm::vec3 sight = (glm::clamp(eye, page.box.min, page.box.max) - eye) / distance;
  const float squared_cosine = std::max(glm::dot(sight, page.facing * sight), 0.01F);
  const float smear = page.shading_error * std::pow(squared_cosine, 0.375F);
  // The further into the model it lies, the more of it is hidden by the rest.
  return std::max(page.shape_error, smear) / distance * std::pow(foreground / distance, 0.625F);
}

// A page is as urgent as any that cannot be shown without it.
std::vector<float> urgencies_of(const ClusterHierarchy& hierarchy, const glm::vec3& eye) {
  const float foreground = std::max(render::distance_to(hierarchy.bounds, eye),
                                    glm::length(hierarchy.bounds.size()) / 6);
  std::vector<float> urgencies;
  urgencies.reserve(hierarchy.pages.size());
  for (const ClusterPage& page : hierarchy.pages) {
    float urgency = angle_of_error(page, eye, foreground);
    for (const Cluster& cluster : hierarchy.clusters_of(page)) {
      if (cluster.finer != Cluster::none) {
        urgency = std::max(urgency, urgencies[cluster.finer]);
      }
    }
    urgencies.push_back(urgency);
  }
  urgencies.back() = std::numeric_limits<float>::infinity();
  return urgencies;
}

// A piece that fills much of the view is being studied.
float angle_worth_mending(const render::Box& bounds, const ClusterView& view) {
  const float size = glm::length(bounds.size());
  const float distance = std::max(render::distance_to(bounds, view.eye), size / 2);
  return view.allowed_angle * (1 - 0.6F * glm::smoothstep(0.6F, 1.2F, size / distance));
}

}  // namespace

std::vector<std::uint32_t> pages_wanted(const ClusterHierarchy& hierarchy,
                                        const ClusterView& view) {
  const std::vector<float> urgencies = urgencies_of(hierarchy, view.eye);
  const float least = angle_worth_mending(hierarchy.bounds, view);
  std::vector<std::uint32_t> wanted;
  for (std::uint32_t page = 0; page < urgencies.size(); ++page) {
    if (!(urgencies[page] < least)) {
      wanted.push_back(page);
    }
  }
  std::ranges::sort(wanted, [&](std::uint32_t a, std::uint32_t b) {
    return urgencies[a] != urgencies[b] ? urgencies[a] > urgencies[b] : a > b;
  });
  const float square = std::max(view.allowed_angle * view.allowed_angle, 1e-20F);
  const float most_load = std::max(most_primitives_per_square / square, primitives_always_allowed);
  ViewLoads loads(view.eye);
  std::size_t bytes = 0;
  for (std::size_t count = 1; count < wanted.size(); ++count) {
    const ClusterPage& page = hierarchy.pages[wanted[count]];
    bytes += page.bytes;
    if (bytes > view.most_bytes || loads.add(page) > most_load) {
      wanted.resize(count);
    }
  }
  return wanted;
}

std::vector<ClusterPlace> cut_through(const ClusterHierarchy& hierarchy,
                                      std::span<const std::uint32_t> pages) {
  std::vector<std::uint8_t> is_open(hierarchy.pages.size());
  for (const std::uint32_t page : pages) {
    is_open[page] = 1;
  }
  for (std::size_t page = is_open.size(); page-- > 0;) {
    for (const Cluster& cluster : hierarchy.clusters_of(hierarchy.pages[page])) {
      if (cluster.finer != Cluster::none) {
        is_open[cluster.finer] &= is_open[page];
      }
    }
  }
  std::vector<ClusterPlace> cut;
  for (std::uint32_t page = 0; page < is_open.size(); ++page) {
    const std::span clusters = hierarchy.clusters_of(hierarchy.pages[page]);
    for (std::uint32_t within = 0; is_open[page] != 0 && within < clusters.size(); ++within) {
      if (const std::uint32_t finer = clusters[within].finer;
          finer == Cluster::none || is_open[finer] == 0) {
        cut.push_back({page, within});
      }
    }
  }
  return cut;
}

}  // namespace vitrine::exhibits
