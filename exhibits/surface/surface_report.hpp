#pragma once

#include <nlohmann/json_fwd.hpp>

#include "exhibits/scene/description.hpp"
#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/surface/panels/control_panel.hpp"
#include "exhibits/surface/panels/lesson_panel.hpp"

// What `inspect` says of a surface.
namespace vitrine::exhibits {

/// The box, the formula, and all that can be found out about it, whether or not that is shown.
void report_drawing(nlohmann::json& reply, const SurfaceSpec& spec, const Drawing& drawing,
                    const glm::mat4& world_from_placement);

/// Where each control is in the world, so that a script can aim at it.
void report_controls(nlohmann::json& reply, const SceneTree& tree, const LessonPanel& lesson,
                     const ControlPanel& controls, const std::optional<glm::vec3>& point);

void describe_drawing(Description& description, const SurfaceSpec& spec, const Drawing& drawing);

}  // namespace vitrine::exhibits
