#pragma once

#include <nlohmann/json_fwd.hpp>

#include "exhibits/surface/surface_spec.hpp"

// How a spec reaches the code that a published site runs. Both ends are always of one release.
namespace vitrine::exhibits {

/// All but its prompts, which a site holds once.
nlohmann::json spec_json(const SurfaceSpec& spec);
SurfaceSpec spec_from_json(const nlohmann::json& data, Prompts prompts);

}  // namespace vitrine::exhibits
