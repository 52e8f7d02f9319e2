#pragma once

#include <functional>
#include <optional>

#include "camera/route.hpp"

namespace vitrine::camera {

/// Whether the straight line between two spots may be taken.
using LineTest = std::function<bool(glm::dvec2, glm::dvec2)>;

/// A route over a lattice of spots, pulled taut. Its cost does not depend on how many footprints
/// there are: it gives up once it has searched a few thousand square metres.
std::optional<Route> route_over_lattice(glm::dvec2 from, glm::dvec2 to, const LineTest& is_open);

}  // namespace vitrine::camera
