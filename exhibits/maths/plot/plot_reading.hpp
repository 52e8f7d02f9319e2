#pragma once

#include "exhibits/maths/plot/figures/object_reader.hpp"

namespace vitrine::exhibits::maths {

/// Every object in order, compiled for the state. Throws PlotError.
ReadPlot read_plot(const PlotDescription& description, const PlotState& state);

}  // namespace vitrine::exhibits::maths
