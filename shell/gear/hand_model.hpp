#pragma once

#include "render/draw_list.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell::xr {

/// A smooth skin over the joints, in their space and to their scale. The tips of the thumb and the
/// index take on the accent colour as `pinch` goes from 0 to 1.
render::Mesh hand_mesh(const HandInput& joints, float pinch,
                       std::uint32_t accent = render::accent_rgb);

/// The look of a tracked hand: porcelain, like the controllers, and nobody's own skin.
class HandModel {
 public:
  HandModel();

  void draw(render::DrawList& list, const HandInput& joints, const glm::mat4& world_from_play_area,
            float pinch) const;

 private:
  std::shared_ptr<const render::Material> porcelain_;
};

}  // namespace vitrine::shell::xr
