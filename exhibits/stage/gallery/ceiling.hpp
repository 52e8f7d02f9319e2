#pragma once

#include <span>

#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// The tracks of one room, as `light_tracks` gives them, and the lamps that hang from those.
struct Rigging {
  std::vector<Track> tracks;
  std::vector<Lamp> lamps;

  bool operator==(const Rigging&) const = default;
};

/// Tracks and lamps, with laylights between the tracks. Pointers pass through.
StagePiece build_fittings(std::span<const Rigging> riggings, float ceiling);

/// Facets that face down, in the ceiling's paint.
render::Part build_plaster(std::span<const Facet> facets, const AmbientFunction& ambient,
                           float texel_size);

/// The ceiling with its laylights, and the tracks and lamps that hang from it.
std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light);

}  // namespace vitrine::exhibits
