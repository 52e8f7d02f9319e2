#pragma once

#include <memory>
#include <mutex>

#include "exhibits/plan/chunks/prop_models.hpp"
#include "exhibits/plan/floor_plan.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {

/// What all the chunks of a plan share. Any thread may use it.
class PlanFinishes {
 public:
  struct Floor {
    render::Material material;
    glm::vec2 repeat{1};  // metres in x and z
  };

  explicit PlanFinishes(Surround surround);

  Surround surround() const { return surround_; }
  const std::shared_ptr<const render::Environment>& environment() const { return environment_; }
  const PropModels& props() const { return props_; }
  /// The first call for a kind of floor paints its texture.
  Floor floor(Flooring flooring) const;

 private:
  Surround surround_;
  std::shared_ptr<const render::Environment> environment_;
  PropModels props_;
  mutable std::once_flag timber_painted_;
  mutable std::once_flag flagstones_painted_;
  mutable render::Material timber_;
  mutable render::Material flagstones_;
};

}  // namespace vitrine::exhibits
