#pragma once

#include <cstddef>

#include "exhibits/venue/arrangement.hpp"

namespace vitrine::exhibits {

/// For `vitrine check`: reports what overlaps, what cannot be reached and what cannot be lettered,
/// and returns the bytes that the room or the building needs, without its exhibits.
std::size_t check_layout(const Arrangement& arranged, const SceneSpec& scene,
                         config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
