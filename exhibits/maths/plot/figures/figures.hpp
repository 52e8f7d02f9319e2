#pragma once

#include "exhibits/maths/plot/figures/object_reader.hpp"

// Each reads an object of its kind, and fills in the reader's `read()`. They throw PlotError.
namespace vitrine::exhibits::maths {

std::shared_ptr<const Figure> read_formula_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_point_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_vector_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_segment_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_polygon_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_intersection_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_field_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_region_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_solid_figure(ObjectReader& reader);
std::shared_ptr<const Figure> read_riemann_figure(ObjectReader& reader);
/// An integral, work or flux.
std::shared_ptr<const Figure> read_integral_figure(ObjectReader& reader);

}  // namespace vitrine::exhibits::maths
