#pragma once

#include "exhibits/assets/models/model_builder.hpp"
#include "exhibits/assets/models/scans/scan_text.hpp"

namespace vitrine::exhibits {

enum class ScanFormat { obj, stl };

/// Adds an OBJ with its materials, or an STL. Throws BadContent.
void add_assimp_model(PreparedScan scan, ScanFormat format, ModelBuilder& builder);

}  // namespace vitrine::exhibits
