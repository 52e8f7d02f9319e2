#pragma once

#include <string_view>

#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// Whether it is exactly as long as a binary STL's header says.
bool is_binary_stl(std::string_view content);

/// Text or binary. Its normals are those of its facets, and are made anew. Throws BadContent.
ScanMaterials read_stl(std::string_view content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
