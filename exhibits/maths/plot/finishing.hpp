#pragma once

#include "exhibits/maths/plot/figures/figure.hpp"

// What is done alike to the geometry of every kind of object.
namespace vitrine::exhibits::maths {

/// Drops what has no value, no length or no triangles.
void drop_undrawable(PlotGeometry& geometry);

/// A place on the object for its label, towards the usual view. Absent if nothing is drawn.
std::optional<glm::dvec3> label_anchor(const FigureBody& body, ObjectKind kind);

}  // namespace vitrine::exhibits::maths
