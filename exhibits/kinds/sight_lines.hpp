#pragma once

#include "exhibits/kinds/model_fitting.hpp"

namespace vitrine::exhibits {

/// Tells from where a spot on a model can be seen, by a coarse copy of its rest pose. Everything
/// is in the exhibit's frame.
class SightLines {
 public:
  explicit SightLines(const FittedModel& fitted);

  /// How far a spot may lie under the surface of the copy.
  float tolerance() const { return tolerance_; }
  bool is_clear(const glm::vec3& spot, const glm::vec3& eye) const;
  /// The direction in which the spot lies most open. A scan's normals cannot be trusted for this.
  glm::vec3 most_open(const glm::vec3& spot) const;

 private:
  std::vector<render::Part> parts_;  // each transform leads into its mesh
  float size_;
  float tolerance_;
};

}  // namespace vitrine::exhibits
