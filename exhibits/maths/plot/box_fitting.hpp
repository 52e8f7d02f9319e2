#pragma once

#include "exhibits/maths/plot/figures/object_reader.hpp"
#include "exhibits/maths/plot/object_memory.hpp"

namespace vitrine::exhibits::maths {

/// The plot's ranges, and along any other axis a round range that holds every object, hidden or
/// not. It fills in each memory's reach and heights, where they are missing.
Region fit_box(const ReadPlot& plot, bool planar, std::vector<ObjectMemory>& memories,
               JobSystem& jobs);

}  // namespace vitrine::exhibits::maths
