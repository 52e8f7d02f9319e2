#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"
#include "render/environment.hpp"

// Each surround gives its ambient light first, and is then built under the full light field.
namespace vitrine::exhibits {

/// The ambient light at a point that is `to_walls` from the nearest walls along x and z.
glm::vec3 gallery_light(const glm::vec3& point, const glm::vec3& normal, const glm::vec2& to_walls,
                        float ceiling);
/// It has no panorama yet.
render::Environment gallery_environment();
AmbientFunction gallery_ambient(const StagePlan& plan);
Stage build_gallery(const StagePlan& plan, const LightField& light,
                    JobSystem& jobs = inline_jobs());

AmbientFunction dusk_ambient(const StagePlan& plan);
Stage build_dusk(const StagePlan& plan, const LightField& light, JobSystem& jobs = inline_jobs());

AmbientFunction plain_ambient();
/// Its one piece is the floor, which is for a headset.
Stage build_plain(const StagePlan& plan);

}  // namespace vitrine::exhibits
