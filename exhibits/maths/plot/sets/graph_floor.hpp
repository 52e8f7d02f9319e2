#pragma once

#include "exhibits/maths/plot/sets/bounds.hpp"

// The part of the xy plane over which a graph has values.
namespace vitrine::exhibits::maths {

/// `floor`, fitted along each axis that has no limits to where the graph ends, if it does.
Region fitted_to_values(Region floor, const Function& height, std::vector<Function> conditions,
                        const Region& limits);

/// Whether the graph goes on past a side of the box, along an axis that has no limits.
bool passes_fitted_wall(const Function& height, const Region& box, const Region& limits);

}  // namespace vitrine::exhibits::maths
