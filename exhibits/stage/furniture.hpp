#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/stage/light/light_field.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

std::vector<Occluder> furniture_occluders(const StagePlan& plan);

void add_subject_occluders(const StagePlan& plan, SubjectKind kind,
                           std::vector<Occluder>& occluders);

/// With normals and colours, for a lit material.
render::Mesh furniture_mesh(const Furniture& thing, Surround surround);

/// The linear colour of panels and obstacles among walls of `wall_color`.
glm::vec3 panel_paint(Surround surround, const glm::vec3& wall_color);

/// Plinths, panels, blocks, benches and wells, in the finishes of the plan's surround.
std::vector<StagePiece> build_furniture(const StagePlan& plan, const LightField& light,
                                        JobSystem& jobs = inline_jobs());

}  // namespace vitrine::exhibits
