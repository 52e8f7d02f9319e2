#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/language/prompts.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/publish/publishing.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// Adds a floor plan's chunks and wall maps to the site and to the "room" of a scene's entry, and
/// gives that entry its "plan".
void add_building(const Publishing& publishing, const Building& building,
                  const Typesetter& typesetter, const Prompts& prompts, nlohmann::json& entry);

}  // namespace vitrine::exhibits
