#pragma once

#include <span>

#include "exhibits/stage/light/lamps.hpp"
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

}  // namespace vitrine::exhibits
