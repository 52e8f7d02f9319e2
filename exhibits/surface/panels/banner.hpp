#pragma once

#include <vector>

#include "exhibits/surface/drawing/drawing.hpp"

namespace vitrine::exhibits {

/// The card over a surface, in pixels about its middle: the equation with the sliders' values in
/// it, and the name of the shape where it has one. It reads from both sides.
std::vector<render::Part> banner_parts(const PlotContext& context, const Drawing& drawing);
RichText banner_equation(const SurfaceSpec& spec, const Drawing& drawing);
std::string banner_remark(const Drawing& drawing, const Prompts& prompts);
bool banner_is_shortened(const PlotContext& context, const Drawing& drawing);

}  // namespace vitrine::exhibits
