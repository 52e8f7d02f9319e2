#pragma once

#include <optional>

#include "camera/walkable_area.hpp"
#include "config/settings.hpp"

namespace vitrine::shell {

/// Where to put a visitor whom a reload has walled in or left off the floor. Nothing for one who
/// stands clear, or who can walk straight out in a few steps.
std::optional<glm::dvec2> rescue_spot(const camera::WalkableArea& area, const glm::dvec3& feet,
                                      const config::Settings& settings);

}  // namespace vitrine::shell
