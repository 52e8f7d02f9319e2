#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// For `inspect`: all that can be found out about one formula, whether or not that is shown.
void report_findings(nlohmann::json& reply, const SurfaceSpec& spec, const SurfaceState& state,
                     const maths::Surface& surface, const std::optional<maths::Probe>& probe);

}  // namespace vitrine::exhibits
