#pragma once

#include <optional>
#include <string>
#include <variant>

#include "camera/viewpoint.hpp"

// What exhibits ask of the shell, which they never call.
namespace vitrine::exhibits {

/// Glide there, and give the exhibit the focus.
struct GlideRequest {
  std::string exhibit;
  camera::Viewpoint viewpoint;
  /// For a view from the top: where an eye that can leave the floor goes instead.
  std::optional<glm::dvec3> raised_eye;
};

struct SceneRequest {
  std::string scene;
};

using Request = std::variant<GlideRequest, SceneRequest>;

}  // namespace vitrine::exhibits
