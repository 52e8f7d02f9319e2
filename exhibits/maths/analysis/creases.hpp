#pragma once

#include <vector>

#include "exhibits/maths/analysis/critical_points.hpp"

namespace vitrine::exhibits::maths {

/// Where a graph has values all round but lacks a partial derivative, other than at `known`.
std::vector<CriticalCrease> find_creases(const Surface& graph,
                                         const std::vector<CriticalPoint>& known);

}  // namespace vitrine::exhibits::maths
