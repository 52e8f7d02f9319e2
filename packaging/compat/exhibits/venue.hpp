#pragma once

#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

using Provisions = VenueOptions;

}  // namespace vitrine::exhibits
