#pragma once

#include <optional>

#include "camera/pose.hpp"
#include "exhibits/venue/venue.hpp"
#include "render/view.hpp"
#include "shell/layers/layer.hpp"

namespace vitrine::shell {

/// The card that says why a save was not taken. It is part of the world, so a headset shows it too.
class ProblemSign : public Layer {
 public:
  explicit ProblemSign(const exhibits::Typesetter& typesetter) : typesetter_(typesetter) {}

  /// Shows the errors, or nothing if there are none.
  void show(const config::Diagnostics& diagnostics);

  /// On a screen it keeps to the top of the view, nearer than anything that could hide it.
  void pin_to(const render::View& view);
  /// In a headset it stands still at arm's length, and comes along once it is left behind.
  void float_before(const camera::Pose& head, exhibits::Venue& venue);

  void draw(render::DrawList& list) const override;

 private:
  const exhibits::Typesetter& typesetter_;
  std::vector<render::Part> parts_;  // sized to be read from one metre
  glm::vec2 size_{0};
  glm::mat4 placement_{1};
  std::optional<glm::vec3> floated_from_;  // the head, when it was put there
};

}  // namespace vitrine::shell
