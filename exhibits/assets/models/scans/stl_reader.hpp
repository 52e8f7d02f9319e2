#pragma once

#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// Whether a file that has this start and size is exactly as long as a binary STL's header says.
bool is_binary_stl(std::string_view start, std::size_t size);

/// Text or binary. Its normals are those of its facets, and are made anew. Throws BadContent.
ScanMaterials read_stl(ScanBytes content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
