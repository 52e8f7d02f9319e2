#pragma once

#include "exhibits/maths/plot/figures/figure.hpp"

// What is shown and said at one point of a curve or of a parametric surface.
namespace vitrine::exhibits::maths {

FigureMarks curve_marks(const Surface& curve, double t, const PlotObject& object,
                        const FigureStage& stage);

FigureMarks patch_marks(const Surface& patch, const glm::dvec3& site, const PlotObject& object,
                        const FigureStage& stage);

}  // namespace vitrine::exhibits::maths
