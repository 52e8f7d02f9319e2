#pragma once

#include <optional>
#include <vector>

#include "camera/walkable_area.hpp"

namespace vitrine::camera {

/// Points on the floor joined by straight lines, from the start to the end.
using Route = std::vector<glm::dvec2>;

/// A short way round every footprint for a body of this radius, or nothing if there is none. An
/// end that is not clear may still be left or reached, without going deeper.
std::optional<Route> find_route(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to,
                                double radius);

/// Whether `to` is clear and a visitor can get there on foot.
bool can_walk(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to, double radius);

/// The way that a glide takes, with rounded bends: over furniture, within the floor, and round
/// whatever blocks glides or is taller than the eye. Nothing if `to` is walled off, or so deep in a
/// large building that the search gives up.
std::optional<Route> glide_route(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to,
                                 double radius, double eye_height);

}  // namespace vitrine::camera
