#pragma once

#include "exhibits/assets/models/clusters/merge_cost.hpp"
#include "exhibits/assets/models/clusters/welded_surface.hpp"

// What must be known of a surface before its vertices are merged.
namespace vitrine::exhibits {

/// The triangles round each node.
class Fans {
 public:
  struct Corner {
    std::uint32_t number = 0;  // three to a triangle
    std::uint32_t second = 0;  // the node that follows, anticlockwise
    std::uint32_t third = 0;
  };

  explicit Fans(const WeldedSurface& surface);

  std::span<const Corner> of(std::uint32_t node) const {
    return std::span(corners_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Corner> corners_;
};

struct SurfaceSurvey {
  std::vector<MergeEnd> ends;        // by node
  std::vector<std::uint8_t> on_rim;  // likewise: 1 where the triangles do not close round it
  glm::mat3 facing{1};
  float area = 0;
};

/// It measures from `origin`, in units of `size`. It also gives the wedges their areas.
SurfaceSurvey survey_of(WeldedSurface& surface, const Fans& fans, const glm::vec3& origin,
                        float size);

}  // namespace vitrine::exhibits
