#pragma once

#include <set>

#include "exhibits/assets/models/scans/mtl_shading.hpp"

namespace vitrine::exhibits {

/// Joins the names that an OBJ's faces use to the materials of its material files.
class ObjMaterials {
 public:
  explicit ObjMaterials(ModelBuilder& builder) : builder_(builder) {}

  /// For "mtllib". A file that cannot be read is a warning.
  void read_files(std::string_view words);

  /// For "usemtl", once all the files are read. -1 for none.
  int number_of(std::string_view words);

  /// The number for faces that come before any "usemtl".
  int first_number() const;

  /// As ScanMaterials.
  std::shared_ptr<const render::Material> material_for(int number, render::Mesh& mesh);

 private:
  ModelBuilder& builder_;
  std::set<std::string> files_;
  bool lacks_file_ = false;
  std::vector<MtlMaterial> materials_;
  std::map<std::string, int> numbers_;
  std::map<std::string, int> numbers_ignoring_case_;
  std::size_t unknown_names_ = 0;
  std::map<std::pair<int, MtlUse>, std::shared_ptr<const render::Material>> made_;
  std::shared_ptr<DerivedTextures> derived_ = std::make_shared<DerivedTextures>();
};

}  // namespace vitrine::exhibits
