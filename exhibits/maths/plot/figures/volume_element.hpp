#pragma once

#include "exhibits/maths/plot/figures/figure.hpp"

namespace vitrine::exhibits::maths {

enum class CoordinateSystem { cartesian, cylindrical, spherical };

/// A small cell of the coordinates about a point, with edges about `side` long, and its dV.
void add_volume_element(FigureMarks& marks, CoordinateSystem system, const glm::dvec3& at,
                        double side);

}  // namespace vitrine::exhibits::maths
