#pragma once

#include "exhibits/assets/models/scans/obj_materials.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// What the corners of an OBJ's faces may name besides a vertex.
struct ObjAttributes {
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec3> normals;
};

/// Reads all that faces refer to, wherever it stands: vertices with their colours, UVs, normals and
/// material files. Throws BadContent.
ObjAttributes read_obj_vertices(std::string_view content, ScanGeometry& geometry,
                                ObjMaterials& materials);

}  // namespace vitrine::exhibits
