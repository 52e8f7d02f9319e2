#pragma once

#include <sstream>

#include "exhibits/assets/models/scans/ply_reader.hpp"

namespace vitrine::exhibits {

/// Adds a PLY's mesh or point cloud. Throws BadContent.
inline void add_ply_model(std::string_view content, ModelBuilder& builder) {
  ScanGeometry geometry(builder);
  std::istringstream stream{std::string(content)};
  geometry.add_parts(read_ply(ScanBytes(stream), geometry));
}

}  // namespace vitrine::exhibits
