#pragma once

#include "exhibits/study/specimen.hpp"
#include "exhibits/study/study_state.hpp"

namespace vitrine::exhibits {

/// The depth map of a `raked` material.
struct LampShadow {
  glm::mat4 cube_from_piece{1};  // see `Material::shadow_from_mesh`
  render::Image depths;
};

/// Of the full mesh, and fine enough for an inscription. It takes time: call it on a worker.
LampShadow lamp_shadow(const Specimen& specimen, Bearing lamp, const CutPlane& cut = {});

}  // namespace vitrine::exhibits
