#pragma once

#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"

// Each surround gives its ambient light first, and is then built under the full light field.
namespace vitrine::exhibits {

AmbientFunction gallery_ambient(const StagePlan& plan);
Stage build_gallery(const StagePlan& plan, const LightField& light);

AmbientFunction dusk_ambient(const StagePlan& plan);
Stage build_dusk(const StagePlan& plan, const LightField& light);

}  // namespace vitrine::exhibits
