#pragma once

#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

/// Puts each exhibit of the present scene that the tour visits as its first `count` steps leave it,
/// over so many seconds. So a step looks the same by whatever way it is reached.
void stage_tour(Venue& venue, const Tour& tour, std::size_t count, double seconds = 0);

}  // namespace vitrine::exhibits
