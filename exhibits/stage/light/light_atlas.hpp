#pragma once

#include <vector>

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/light/light_field.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// A flat rectangle to bake. It faces along cross(u, v).
struct Facet {
  glm::vec3 corner{0};
  glm::vec3 u{1, 0, 0};
  glm::vec3 v{0, 1, 0};

  glm::vec3 at(const glm::vec2& share) const { return corner + u * share.x + v * share.y; }
  glm::vec3 normal() const { return glm::normalize(glm::cross(u, v)); }
};

/// A facet and its texels. The outermost ones lie on its edges, so filtering stays within it.
struct Chart {
  Facet facet;
  glm::ivec2 first{0};
  glm::ivec2 steps{1};

  /// Adds the point at `share` of the facet and returns its index. Its second UV is its place in
  /// the atlas, and its tangent the chart's least and greatest place, to which the shader clamps.
  std::uint32_t add_vertex(render::Mesh& mesh, const glm::vec2& share) const;
  void add_rectangle(render::Mesh& mesh) const;
};

/// One light map for many facets. Add them all, bake, then finish the meshes that use them.
class LightAtlas {
 public:
  Chart add(const Facet& facet, float texel_size);

  void bake(const LightField& field, JobSystem& jobs = inline_jobs());

  std::shared_ptr<const render::Material> baked(render::Material material) const;
  std::shared_ptr<const render::Mesh> finished(render::Mesh mesh) const;

 private:
  std::vector<Chart> charts_;
  glm::ivec2 cursor_{0};
  glm::ivec2 size_{1};
  std::shared_ptr<const render::Texture> light_map_;
};

/// A texel size, no finer than `finest`, that keeps the bake of `area` to a fraction of a second.
float texel_size_for(float area, float finest);

}  // namespace vitrine::exhibits
