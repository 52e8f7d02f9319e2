#pragma once

#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// The ceiling with its laylights, and the tracks and lamps that hang from it.
std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light);

}  // namespace vitrine::exhibits
