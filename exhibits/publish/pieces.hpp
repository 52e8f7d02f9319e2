#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/publish/publishing.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

/// Lets the present scene's exhibits finish what they are doing, with no time passing and no
/// streaming.
void settle_exhibits(Venue& venue);

/// Adds every grade of the present scene's exhibits to the site, and gives their entries. It calls
/// `report` with the number that are done.
nlohmann::json exhibit_entries(const Publishing& publishing, Venue& venue,
                               const std::function<void(std::size_t)>& report);

}  // namespace vitrine::exhibits
