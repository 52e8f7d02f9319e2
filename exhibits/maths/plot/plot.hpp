#pragma once

#include <functional>

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/plot/result.hpp"

// A plot, as a pure function of its description and its state. Any thread may call these.
namespace vitrine::exhibits::maths {

/// Quick enough to follow a slider, but not for the frame's thread. `previous` may be of any
/// description, and saves making again what has not changed. Throws PlotError for a fault of the
/// description, whatever the state.
PlotResult make_plot(const PlotDescription& description, const PlotState& state = {},
                     const PlotResult* previous = nullptr, JobSystem& jobs = inline_jobs());

/// The same result without any geometry or integrals: its box, sliders, faults and points. It
/// throws what `make_plot` would.
PlotResult outline_plot(const PlotDescription& description, const PlotState& state = {});

/// The same plot with every integral worked in full, and with the lengths and areas that only
/// `inspect` gives. It may take seconds. Once `abandoned` says so, it leaves the rest rough.
PlotResult refine_plot(PlotResult plot, JobSystem& jobs = inline_jobs(),
                       const std::function<bool()>& abandoned = {});

/// The same for only the integrals that have a readout, which is all that a visitor waits for.
PlotResult refine_readouts(PlotResult plot, JobSystem& jobs,
                           const std::function<bool()>& abandoned);

}  // namespace vitrine::exhibits::maths
