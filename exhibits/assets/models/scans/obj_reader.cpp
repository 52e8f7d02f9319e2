#include "exhibits/assets/models/scans/obj_reader.hpp"

#include "exhibits/assets/models/scans/obj_faces.hpp"

namespace vitrine::exhibits {

ScanMaterials read_obj(ScanBytes content, ScanGeometry& geometry) {
  const auto materials = std::make_shared<ObjMaterials>(geometry.builder());
  ObjAttributes attributes = read_obj_vertices(content, geometry, *materials);
  const bool has_faces = read_obj_faces(attributes, *materials, geometry);
  if (!has_faces && attributes.normals.size() == geometry.vertex_count()) {
    geometry.vertices().normals = std::move(attributes.normals);
  }
  if (!has_faces && !attributes.uvs.empty()) {
    geometry.builder().warn(
        "it is shown as points, as it has UVs but no faces; if it is cut short, copy or export it "
        "again");
  }
  geometry.join_equal_vertices();
  return
      [materials](int number, render::Mesh& mesh) { return materials->material_for(number, mesh); };
}

}  // namespace vitrine::exhibits
