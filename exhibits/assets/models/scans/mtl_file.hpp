#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "exhibits/assets/models/scans/mtl_map.hpp"

// The material files of an OBJ.
namespace vitrine::exhibits {

struct MtlMaterial {
  std::string name;
  glm::vec3 diffuse{0.6F};
  glm::vec3 specular{0};
  glm::vec3 emissive{0};
  float shininess = 0;
  float metallic = 0;
  std::optional<float> roughness;
  std::optional<float> opacity;
  std::map<std::string, MtlMap> maps;  // by keyword, in lower case
};

struct MtlFile {
  std::vector<MtlMaterial> materials;
  std::vector<std::size_t> unread_lines;
};

MtlFile read_mtl(std::string_view text);

/// The text of the material file that an OBJ names, or else of the one of the OBJ's own name.
/// Throws BadContent.
std::string material_file_text(const std::filesystem::path& obj, const std::string& written);

/// The one or more files that follow "mtllib".
std::vector<std::string> material_names_on_line(std::string_view words);

/// The material files, as an OBJ names them.
std::vector<std::string> obj_material_names(const std::filesystem::path& file);

/// The pictures that an OBJ's material files name.
std::vector<std::string> obj_picture_names(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
