#pragma once

#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {

/// The four walls, with their skirting.
std::vector<StagePiece> build_walls(const StagePlan& plan, const LightField& light);

/// The same walls as the floor reflects them: blurred, and the more so the higher up.
render::Panorama wall_panorama(const StagePlan& plan, const LightField& light);

}  // namespace vitrine::exhibits
