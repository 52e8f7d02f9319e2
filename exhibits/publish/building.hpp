#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/language/prompts.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/publish/publishing.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// The manifest's Plan.
nlohmann::json plan_entry(const Building& building);

/// Adds a floor plan's chunks and wall maps to the site, and gives the Streamed of each.
std::vector<nlohmann::json> building_entries(const Publishing& publishing, const Building& building,
                                             const Typesetter& typesetter, const Prompts& prompts);

}  // namespace vitrine::exhibits
