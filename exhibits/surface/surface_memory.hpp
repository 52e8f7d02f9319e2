#pragma once

#include <memory>

#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// A surface as the author wrote it, and as the visitor has left it.
struct SurfaceMemory {
  std::shared_ptr<const SurfaceSpec> spec;
  SurfaceState state;
};

/// The state in which a surface goes on after a reload. What the visitor had changed stays, as far
/// as the new sliders reach, and the rest follows the file.
SurfaceState resumed_state(const SurfaceSpec& spec, const SurfaceMemory& memory);

}  // namespace vitrine::exhibits
