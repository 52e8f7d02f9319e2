#pragma once

#include <span>

#include "config/table.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

inline constexpr std::size_t most_tours = 24;
inline constexpr std::size_t most_tour_steps = 1000;

/// A file that may hold [[tour]].
struct TourSource {
  config::Table table;
  std::string scene;  // the one that it describes, if any: a bare id is looked for there first
};

/// Call it once all of `scenes` are read. A tour or a step that is too wrong to follow is left out.
std::vector<Tour> read_tours(std::span<const TourSource> sources,
                             const std::vector<SceneSpec>& scenes, config::Severity missing);

}  // namespace vitrine::exhibits
