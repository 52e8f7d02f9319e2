#pragma once

#include <memory>

#include "exhibits/base/state_merging.hpp"
#include "exhibits/surface/surface_state_json.hpp"

namespace vitrine::exhibits {

struct SurfaceMemory {
  std::shared_ptr<const SurfaceSpec> spec;
  SurfaceState state;
};

inline SurfaceState resumed_state(const SurfaceSpec& spec, const SurfaceMemory& memory) {
  const CarriedState carried{surface_json(*memory.spec, memory.spec->initial),
                             surface_json(*memory.spec, memory.state)};
  SurfaceState state = spec.initial;
  apply_what_fits(
      visitors_change(carried, surface_json(spec, spec.initial)),
      [&](const ExhibitChange& change) { state = changed_surface(spec, state, change); });
  state.see_through = memory.state.see_through;
  return state;
}

}  // namespace vitrine::exhibits
