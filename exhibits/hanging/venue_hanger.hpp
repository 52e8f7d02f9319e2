#pragma once

#include <string_view>

#include "exhibits/hanging/hanger.hpp"

namespace vitrine::exhibits {

class Venue;

/// The index of an exhibit of the present scene, and then those of the others in its group. Throws
/// CommandError if there is no such exhibit.
std::vector<std::size_t> exhibits_moved_with(Venue& venue, std::string_view id);

Hanger hanger_for(Venue& venue, std::string_view id);

}  // namespace vitrine::exhibits
