#pragma once

#include "exhibits/scene/stage_plan.hpp"
#include "exhibits/stage/light/light_atlas.hpp"

namespace vitrine::exhibits {

/// Adds a pair of closed doors to the wall at -Z, behind the visitor's start, as near its middle as
/// the hanging allows. A room with no way in looks like a box. A full wall gets none.
void add_doors(render::Mesh& mesh, LightAtlas& atlas, const StagePlan& plan);

}  // namespace vitrine::exhibits
