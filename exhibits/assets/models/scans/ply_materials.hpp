#pragma once

#include <string>
#include <vector>

#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// The number of a face that the file leaves without a texture on purpose.
inline constexpr int untextured_ply_face = -2;

/// A face's number is that of its texture, or -1 where the file does not say.
ScanMaterials ply_materials(std::vector<std::string> textures, ModelBuilder& builder);

}  // namespace vitrine::exhibits
