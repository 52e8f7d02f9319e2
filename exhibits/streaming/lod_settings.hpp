#pragma once

#include <cstddef>

namespace vitrine::exhibits {

/// What the display asks of the pieces, and what they may take for it.
struct LodSettings {
  float pixels_per_radian = 600;
  float allowed_error = 1;  // in pixels; 0 asks for meshes as they are in their files
  std::size_t budget_bytes = 400'000'000;

  bool operator==(const LodSettings&) const = default;
};

}  // namespace vitrine::exhibits
