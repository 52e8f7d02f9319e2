#pragma once

#include "exhibits/surface/overlays/overlays.hpp"
#include "packaging/compat/exhibits/maths/meshing/thread_pool.hpp"

namespace vitrine::exhibits {

struct OverlayInput {
  const SurfaceSpec& spec;
  const SurfaceState& state;
  const maths::Surface& surface;
  const maths::Probe& probe;
  maths::ThreadPool& pool;

  operator OverlayContext() const { return {spec, state, surface, probe, pool}; }

  bool is_graph() const { return operator OverlayContext().is_graph(); }
  int dimensions() const { return operator OverlayContext().dimensions(); }
  double usual_slope() const { return operator OverlayContext().usual_slope(); }
};

}  // namespace vitrine::exhibits
