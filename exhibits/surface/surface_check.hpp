#pragma once

#include <memory>

#include "exhibits/scene/exhibit.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// Draws the surface as it opens, with its levels, and in each preset. Warns of whatever is empty,
/// cut short or left out, and returns the bytes of the largest of those drawings.
std::size_t check_surface(const std::shared_ptr<const SurfaceSpec>& spec,
                          const Surroundings& surroundings, const config::SourcePlace& place,
                          config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
