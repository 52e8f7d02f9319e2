#pragma once

#include "exhibits/assets/models/scans/obj_materials.hpp"
#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/assets/models/scans/scan_geometry.hpp"

namespace vitrine::exhibits {

/// A piece of an OBJ that holds faces or other statements, and how much comes before it.
struct ObjSection {
  ScanBytes start;
  std::size_t size = 0;
  std::size_t lines_before = 0;
  std::size_t vertices_before = 0;
  std::size_t uvs_before = 0;
  std::size_t normals_before = 0;
};

/// What is needed to read an OBJ's faces.
struct ObjAttributes {
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec3> normals;
  std::vector<ObjSection> sections;
  std::size_t faces = 0;
};

/// Reads all that faces refer to, wherever it stands: vertices with their colours, UVs, normals and
/// material files. Throws BadContent.
ObjAttributes read_obj_vertices(ScanBytes content, ScanGeometry& geometry, ObjMaterials& materials);

}  // namespace vitrine::exhibits
