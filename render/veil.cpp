#include "render/veil.hpp"

#include <cmath>

#include "render/shapes.hpp"

namespace vitrine::render {

Veil::Veil() {
  const auto black =
      share(Material{.shading = Shading::unlit, .base_color = {0, 0, 0, 1}, .double_sided = true});
  Mesh shell = sphere_mesh(1, 48);
  fade_ = {share(shell), black};
  for (const glm::vec3& direction : shell.positions) {
    const float degrees_off_centre = glm::degrees(std::acos(glm::clamp(direction.y, -1.0F, 1.0F)));
    const float clear = 1 - glm::smoothstep(15.0F, 45.0F, degrees_off_centre);
    shell.colors.emplace_back(1, 1, 1, 1 - clear * clear);
  }
  vignette_ = {share(std::move(shell)), black};
}

std::vector<Draw> Veil::draws(const DrawList& list, const View& view) const {
  std::vector<Draw> shells;
  draws(list, view, shells);
  return shells;
}

void Veil::draws(const DrawList& list, const View& view, std::vector<Draw>& shells) const {
  shells.clear();
  // Some headsets' displays are canted outwards, so the head faces between its two eyes.
  const glm::vec4 backwards = list.seen_from.size() == 2 ? list.seen_from[0].world_from_eye[2] +
                                                               list.seen_from[1].world_from_eye[2]
                                                         : view.world_from_eye[2];
  const auto add = [&](const Part& part, float amount) {
    if (amount > 0) {
      // Blending is in linear light; squaring what is let through makes the change look even.
      const float through = 1 - std::min(amount, 1.0F);
      const glm::mat4 ahead = aligned_with({0, 0, 0}, -glm::vec3(backwards));
      shells.push_back({{part.mesh, part.material, ahead}, {1, 1, 1, 1 - through * through}});
    }
  };
  add(vignette_, list.vignette);
  add(fade_, list.fade);
}

}  // namespace vitrine::render
