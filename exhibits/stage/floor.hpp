#pragma once

#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// The floor with its wells cut out. `finish` repeats every `repeat` metres in x and z.
StagePiece build_floor(const StagePlan& plan, const LightField& light, render::Material finish,
                       const glm::vec2& repeat);

}  // namespace vitrine::exhibits
