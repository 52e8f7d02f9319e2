#pragma once

#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

inline constexpr const char* stl_cut_short =
    "the STL is cut short, or is no STL; copy or export it again";

/// Throws BadContent.
void read_text_stl(ScanBytes content, ScanGeometry& geometry);

}  // namespace vitrine::exhibits
