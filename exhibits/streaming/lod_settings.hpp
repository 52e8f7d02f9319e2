#pragma once

#include <cstddef>

#include "exhibits/assets/grade.hpp"

namespace vitrine::exhibits {

/// What the display asks of the pieces, and what they may take for it.
struct LodSettings {
  float pixels_per_radian = 600;
  float allowed_error = 1;  // in pixels; 0 asks for meshes as they are in their files
  std::size_t budget_bytes = 400'000'000;
  Packing packing = Packing::none;  // at most: what is looked at closely is not compressed
  float coarsening = 1;             // of clusters, while frames run late

  bool operator==(const LodSettings&) const = default;
};

}  // namespace vitrine::exhibits
