#pragma once

#include "packaging/compat/exhibits/assets/models/scans/scan_text.hpp"

namespace vitrine::exhibits {

enum class ScanFormat { obj, stl };

/// Adds an OBJ with its materials, or an STL. Throws BadContent.
inline void add_assimp_model(PreparedScan scan, ScanFormat format, ModelBuilder& builder) {
  ScanGeometry geometry(builder);
  const auto read = format == ScanFormat::obj ? read_obj : read_stl;
  std::istringstream stream(std::move(scan.content));
  geometry.add_parts(read(ScanBytes(stream), geometry));
}

}  // namespace vitrine::exhibits
