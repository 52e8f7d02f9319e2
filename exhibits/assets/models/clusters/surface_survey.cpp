#include "exhibits/assets/models/clusters/surface_survey.hpp"

#include <numeric>

namespace vitrine::exhibits {
namespace {

// Its length is twice the area.
glm::vec3 normal_between(const std::vector<MergeEnd>& ends, const glm::uvec3& nodes) {
  return glm::cross(ends[nodes.y].position - ends[nodes.x].position,
                    ends[nodes.z].position - ends[nodes.x].position);
}

void add_faces(WeldedSurface& surface, SurfaceSurvey& survey) {
  Quadric all;
  for (const auto& [nodes, wedges] : surface.triangles) {
    const glm::vec3 normal = normal_between(survey.ends, nodes);
    const float length = glm::length(normal);
    if (!(length > 1e-18F)) {
      continue;
    }
    const float third = length / 6;
    const Quadric plane = Quadric::of_plane(normal / length, third);
    all += plane;
    for (int corner = 0; corner < 3; ++corner) {
      survey.ends[nodes[corner]].quadric += plane;
      survey.ends[nodes[corner]].area += third;
      surface.wedges[wedges[corner]].area += third;
    }
  }
  if (const float area = all.squares.x + all.squares.y + all.squares.z; area > 0) {
    survey.area = 3 * area;
    survey.facing =
        glm::mat3(all.times({1, 0, 0}), all.times({0, 1, 0}), all.times({0, 0, 1})) / area;
  }
}

// A plane that stands upright on each open edge keeps the outline of a hole.
void add_rims(const WeldedSurface& surface, const Fans& fans, SurfaceSurvey& survey) {
  std::vector<MergeEnd>& ends = survey.ends;
  for (std::uint32_t node = 0; node < ends.size(); ++node) {
    const std::span fan = fans.of(node);
    for (const Fans::Corner& corner : fan) {
      if (std::ranges::find(fan, corner.second, &Fans::Corner::third) != fan.end()) {
        continue;
      }
      survey.on_rim[node] = survey.on_rim[corner.second] = 1;
      if (surface.nodes[node].is_locked && surface.nodes[corner.second].is_locked) {
        continue;
      }
      const glm::vec3 edge = ends[corner.second].position - ends[node].position;
      const glm::vec3 outward =
          glm::cross(edge, normal_between(ends, {node, corner.second, corner.third}));
      if (const float length = glm::length(outward); length > 1e-18F) {
        const Quadric plane = Quadric::of_plane(outward / length, glm::dot(edge, edge));
        ends[node].quadric += plane;
        ends[corner.second].quadric += plane;
      }
    }
  }
}

// Equal for the wedges of one stretch of texture.
std::vector<std::uint32_t> charts_of(const WeldedSurface& surface) {
  std::vector<std::uint32_t> leaders(surface.wedges.size());
  std::iota(leaders.begin(), leaders.end(), 0U);
  const auto leader_of = [&](std::uint32_t wedge) {
    while (leaders[wedge] != wedge) {
      wedge = leaders[wedge] = leaders[leaders[wedge]];
    }
    return wedge;
  };
  for (const auto& [nodes, wedges] : surface.triangles) {
    if (surface.wedges[wedges.x].is_textured) {
      const glm::uvec3 own(leader_of(wedges.x), leader_of(wedges.y), leader_of(wedges.z));
      leaders[own.x] = leaders[own.y] = leaders[own.z] = std::min({own.x, own.y, own.z});
    }
  }
  std::vector<std::uint32_t> charts(leaders.size());
  std::uint32_t count = 0;
  for (std::uint32_t wedge = 0; wedge < charts.size(); ++wedge) {
    const WeldedSurface::Wedge& own = surface.wedges[wedge];
    const std::uint32_t leader = leader_of(wedge);
    charts[wedge] = !own.is_textured ? own.surface : (leader == wedge ? count++ : charts[leader]);
  }
  return charts;
}

void add_looks(const WeldedSurface& surface, SurfaceSurvey& survey) {
  constexpr float shade_per_radian = 0.25F;
  constexpr float per_channel = 0.577F;
  const std::vector<std::uint32_t> charts = charts_of(surface);
  for (std::size_t node = 0; node < survey.ends.size(); ++node) {
    MergeEnd& end = survey.ends[node];
    for (std::uint32_t at = surface.nodes[node].first_wedge; at != Cluster::none;
         at = surface.wedges[at].next) {
      const WeldedSurface::Wedge& wedge = surface.wedges[at];
      const float share = end.area > 0 ? wedge.area / end.area : 0;
      const std::uint64_t chart = std::uint64_t{1} << charts[at] % 64;
      end.shade += wedge.normal * (shade_per_radian * share);
      end.color +=
          glm::sqrt(glm::clamp(glm::vec3(wedge.color), 0.0F, 1.0F)) * (per_channel * share);
      end.hold += wedge.is_textured || (end.charts & chart) == 0 ? 1 : 0;
      end.charts |= chart;
    }
    end.hold = surface.nodes[node].is_locked ? MergeEnd::locked : end.hold;
  }
}

}  // namespace

Fans::Fans(const WeldedSurface& surface)
    : starts_(surface.nodes.size() + 1), corners_(3 * surface.triangles.size()) {
  for (const auto& [nodes, wedges] : surface.triangles) {
    ++starts_[nodes.x];
    ++starts_[nodes.y];
    ++starts_[nodes.z];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::uint32_t number = 0;
  for (const auto& [nodes, wedges] : surface.triangles) {
    corners_[--starts_[nodes.x]] = {number++, nodes.y, nodes.z};
    corners_[--starts_[nodes.y]] = {number++, nodes.z, nodes.x};
    corners_[--starts_[nodes.z]] = {number++, nodes.x, nodes.y};
  }
}

SurfaceSurvey survey_of(WeldedSurface& surface, const Fans& fans, const glm::vec3& origin,
                        float size) {
  SurfaceSurvey survey{.on_rim = std::vector<std::uint8_t>(surface.nodes.size())};
  survey.ends.reserve(surface.nodes.size());
  for (const WeldedSurface::Node& node : surface.nodes) {
    survey.ends.push_back({(node.position - origin) / size});
  }
  add_faces(surface, survey);
  add_rims(surface, fans, survey);
  add_looks(surface, survey);
  return survey;
}

}  // namespace vitrine::exhibits
