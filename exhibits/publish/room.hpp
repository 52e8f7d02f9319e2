#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/publish/publishing.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

/// Adds all of the present scene that is no exhibit to the site, and the keys "environment", "room"
/// and "plan" to its entry.
void add_room(const Publishing& publishing, Venue& venue, const Typesetter& typesetter,
              nlohmann::json& entry);

}  // namespace vitrine::exhibits
