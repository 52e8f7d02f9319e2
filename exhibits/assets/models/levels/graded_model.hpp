#pragma once

#include <map>

#include "exhibits/assets/grade.hpp"
#include "exhibits/assets/models/loaded_model.hpp"

namespace vitrine::exhibits {

/// A model with levels of detail, and without those that are finer than its grade needs.
struct GradedModel : LoadedModel {
  render::Box bounds;  // exactly those of the original, turned as was asked
  bool has_all_vertices = true;
  bool has_all_texels = true;  // that Grade::finest has
  TextureCosts textures;       // once it is packed

  bool is_finest() const { return has_all_vertices && has_all_texels; }
};

/// It takes time: call it on a worker.
GradedModel graded(const LoadedModel& model, const glm::mat3& rotation, Grade grade);

/// How long each of its textures must be, for each pixel that the model is across. The model
/// must not be packed.
std::map<const render::Texture*, double> texels_across(const GradedModel& model);

/// Parts with the levels of their meshes that are within `error`, in the model's units.
std::vector<render::Part> parts_within(std::vector<render::Part> parts, float error);

}  // namespace vitrine::exhibits
