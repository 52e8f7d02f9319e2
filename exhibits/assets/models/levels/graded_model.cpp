#include "exhibits/assets/models/levels/graded_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "exhibits/assets/models/deformation.hpp"
#include "exhibits/assets/models/levels/mesh_levels.hpp"
#include "exhibits/assets/models/levels/relief.hpp"
#include "render/detail.hpp"

namespace vitrine::exhibits {
namespace {

using MeshHandle = std::shared_ptr<const render::Mesh>;

constexpr double uneven_mapping = 1.5;  // some of a surface gets fewer texels than its share

// The length of surface that one unit of a UV set covers, on the whole. Infinite for a palette.
double length_per_uv(const render::Mesh& mesh, const std::vector<glm::vec2>& uvs) {
  constexpr std::size_t samples = 2'000;
  const std::size_t stride = 3 * (mesh.triangle_count() / samples | 1U);
  double area = 0;
  double uv_area = 0;
  for (std::size_t at = 0; at < 3 * mesh.triangle_count() && !uvs.empty(); at += stride) {
    const std::span corners(&mesh.indices[at], 3);
    const auto edge = [&](const auto& stream, int to) {
      return stream[corners[to]] - stream[corners[0]];
    };
    area += glm::length(
        glm::cross(glm::dvec3(edge(mesh.positions, 1)), glm::dvec3(edge(mesh.positions, 2))));
    uv_area += std::abs(glm::determinant(glm::dmat2(edge(uvs, 1), edge(uvs, 2))));
  }
  return uv_area > 0 ? std::sqrt(area / uv_area) : std::numeric_limits<double>::infinity();
}

// The texels that a map needs on its longer side, where a pixel is 1 in the units of `lengths`.
double side_for(const render::TextureMap& map, const std::array<double, 2>& lengths) {
  const render::Image& top = map.texture->levels.front();
  const double oblong =
      std::sqrt(1.0 * std::max(top.width, top.height) / std::min(top.width, top.height));
  const double repeats = std::sqrt(std::abs(glm::determinant(glm::dmat2(map.uv_transform))));
  return uneven_mapping * oblong * lengths.at(map.second_uvs ? 1 : 0) / repeats;
}

std::array<double, 2> lengths_per_uv(const render::Mesh& mesh) {
  return {length_per_uv(mesh, mesh.uvs), length_per_uv(mesh, mesh.second_uvs)};
}

// What is a speck at rest may then fill the view.
bool changes_scale(const ModelAnimation& animation) {
  return std::ranges::count(animation.tracks, NodeTrack::Property::scale, &NodeTrack::property) > 0;
}

class Grader {
 public:
  Grader(GradedModel& model, Grade grade)
      : model_(model),
        grade_(grade),
        pixel_(grade.resolution < Grade::finest && !changes_scale(model.animation)
                   ? glm::length(model.bounds.size()) / static_cast<float>(grade.resolution)
                   : 0) {}

  /// A mesh or a texture that several parts share must be fine enough for the largest.
  void measure(const render::Part& part) {
    const float scale = render::greatest_scale(part.transform);
    const auto [entry, is_new] = meshes_.try_emplace(part.mesh.get());
    MeshUse& use = entry->second;
    if (is_new) {
      use.lengths = lengths_per_uv(*part.mesh);
    }
    use.scale = std::max(use.scale, scale);
    for (const auto member : model_maps) {
      if (const render::TextureMap& map = (*part.material).*member; map.texture) {
        const double side = side_for(map, use.lengths) * scale / pixel_;
        double& needed = textures_[map.texture.get()].side;
        needed = std::max(needed, std::isfinite(side) ? side : Grade::finest);
      }
    }
  }

  /// A part that `deforms` is drawn from its whole mesh, whose normals a relief map would not
  /// follow.
  void grade(render::Part& part, bool deforms) {
    MeshUse whole{.graded = part.mesh};
    MeshUse& use = deforms ? whole : meshes_.at(part.mesh.get());
    if (!use.graded) {
      grade_mesh(part, use);
    }
    std::shared_ptr<const render::Material>& material =
        materials_[{part.material.get(), use.relief.get()}];
    if (!material) {
      render::Material made = graded_material(*part.material);
      made.relief_map = {use.relief, render::Wrap::clamp, render::Wrap::clamp};
      material = render::share(std::move(made));
    }
    part = {use.graded, material, part.transform};
  }

 private:
  struct MeshUse {
    std::array<double, 2> lengths{};
    float scale = 0;
    MeshHandle graded;
    std::shared_ptr<const render::Texture> relief;
  };
  struct TextureUse {
    double side = 0;
    std::shared_ptr<const render::Texture> graded;
  };

  void grade_mesh(const render::Part& part, MeshUse& use) {
    if (grade_.whole_meshes) {
      use.graded = part.mesh;
      return;
    }
    const float pixel = use.scale > 0 ? pixel_ / use.scale : 0;
    const bool lit = part.material->shading == render::Shading::lit;
    use.relief = lit ? relief_of(*part.mesh, use.lengths[0] / pixel) : nullptr;
    // Close to, a piece is allowed only a fraction of a pixel.
    use.graded = with_levels(part.mesh, grade_.resolution >= 1024 ? pixel / 4 : pixel,
                             use.relief || !lit ? Normals::of_relief : Normals::of_vertices);
    model_.has_all_vertices = model_.has_all_vertices && use.graded->error == 0;
  }

  render::Material graded_material(render::Material material) {
    for (const auto member : model_maps) {
      if (auto& texture = (material.*member).texture) {
        TextureUse& use = textures_.at(texture.get());
        use.graded = use.graded ? use.graded : at_least(texture, use.side);
        model_.has_all_texels = model_.has_all_texels && use.graded == texture;
        texture = use.graded;
      }
    }
    return material;
  }

  GradedModel& model_;
  Grade grade_;
  float pixel_;  // in the model's units
  std::map<const render::Mesh*, MeshUse> meshes_;
  std::map<const render::Texture*, TextureUse> textures_;
  std::map<std::pair<const render::Material*, const render::Texture*>,
           std::shared_ptr<const render::Material>>
      materials_;
};

}  // namespace

GradedModel graded(const LoadedModel& model, const glm::mat3& rotation, Grade grade) {
  GradedModel made{model, model_bounds(model, rotation)};
  Grader grader(made, grade);
  for (const render::Part& part : model.parts) {
    grader.measure(part);
  }
  const std::vector<PartAnchor>& anchors = model.animation.anchors;
  std::set<const Deformation*> deformations{nullptr};
  made.memory_bytes = 0;
  for (std::size_t index = 0; index < made.parts.size(); ++index) {
    const Deformation* deformation =
        index < anchors.size() ? anchors[index].deformation.get() : nullptr;
    grader.grade(made.parts[index], deformation != nullptr);
    made.memory_bytes += deformations.insert(deformation).second ? bytes_of(*deformation) : 0;
  }
  made.memory_bytes += memory_of(made.parts).total();
  return made;
}

std::map<const render::Texture*, double> texels_across(const GradedModel& model) {
  std::map<const render::Mesh*, std::array<double, 2>> lengths;
  std::map<const render::Texture*, double> texels;
  for (const render::Part& part : model.parts) {
    const auto [entry, is_new] = lengths.try_emplace(part.mesh.get());
    entry->second = is_new ? lengths_per_uv(*part.mesh) : entry->second;
    const double scale = render::greatest_scale(part.transform) / glm::length(model.bounds.size());
    for (const auto member : model_maps) {
      if (const render::TextureMap& map = (*part.material).*member; map.texture) {
        const double side = side_for(map, entry->second) * scale;
        double& most = texels[map.texture.get()];
        most = std::isfinite(side) ? std::max(most, side) : most;
      }
    }
  }
  return texels;
}

std::vector<render::Part> parts_within(std::vector<render::Part> parts, float error) {
  for (render::Part& part : parts) {
    const float allowed = error / render::greatest_scale(part.transform);
    part.mesh = MeshHandle(*render::level_within(part.mesh, allowed).mesh);
  }
  return parts;
}

}  // namespace vitrine::exhibits
