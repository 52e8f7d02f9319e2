#pragma once

#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// A mesh, a point cloud or Gaussian splats, as text or binary. Throws BadContent.
ScanMaterials read_ply(ScanBytes content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
