#pragma once

#include <vector>

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/kept_arrangement.hpp"

namespace vitrine::exhibits {

/// For each exhibit, its place in the scene's [arrangement]. It has none if its own keys ask for
/// another, since those are the later word.
std::vector<std::optional<KeptPlace>> kept_places_of(const SceneSpec& scene);

}  // namespace vitrine::exhibits
