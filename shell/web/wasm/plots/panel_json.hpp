#pragma once

#include <nlohmann/json_fwd.hpp>

#include "exhibits/surface/surface_exhibit.hpp"

namespace vitrine::web {

/// What a plot's panels hold, as `PanelContents` in src/plots/messages.ts has it.
nlohmann::json panel_json(const exhibits::SurfaceExhibit& plot, exhibits::Theme theme);

}  // namespace vitrine::web
