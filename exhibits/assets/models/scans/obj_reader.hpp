#pragma once

#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// An OBJ with its materials. The importers that Debian packages are not used: they refuse a whole
/// file for one bad face, or misread a bad number in silence. Throws BadContent.
ScanMaterials read_obj(ScanBytes content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
