#pragma once

#include <memory>

#include "exhibits/plan/chunks/prop_models.hpp"
#include "exhibits/plan/floor_plan.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {

struct FloorFinish {
  render::Material material;
  glm::vec2 repeat{1};  // metres in x and z
};

FloorFinish floor_finish(Flooring flooring);

/// What all the chunks of a plan share.
class PlanFinishes {
 public:
  explicit PlanFinishes(Surround surround);

  Surround surround() const { return surround_; }
  const std::shared_ptr<const render::Environment>& environment() const { return environment_; }
  const PropModels& props() const { return props_; }

 private:
  Surround surround_;
  std::shared_ptr<const render::Environment> environment_;
  PropModels props_;
};

}  // namespace vitrine::exhibits
