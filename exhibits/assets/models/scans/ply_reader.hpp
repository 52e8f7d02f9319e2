#pragma once

#include <string_view>

#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// A mesh, a point cloud or Gaussian splats, as text or binary. Throws BadContent.
ScanMaterials read_ply(std::string_view content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
