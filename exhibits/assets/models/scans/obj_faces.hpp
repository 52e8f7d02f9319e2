#pragma once

#include "exhibits/assets/models/scans/obj_vertices.hpp"

namespace vitrine::exhibits {

/// Reads faces, lines and points, and returns whether there are any. Throws BadContent.
bool read_obj_faces(const ObjAttributes& attributes, ObjMaterials& materials,
                    ScanGeometry& geometry);

}  // namespace vitrine::exhibits
