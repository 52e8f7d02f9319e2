#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

// What is done to an OBJ or STL before Assimp sees it.
namespace vitrine::exhibits {

struct PreparedScan {
  std::string content;
  glm::dvec3 origin{0};  // has been taken from every vertex, so that floats can hold the rest
};

/// Each checks the limits and that the file is whole. Throws BadContent.
PreparedScan prepare_obj(std::string_view content);
PreparedScan prepare_stl(std::string_view content);

/// Whether it is exactly as long as a binary STL's header says.
bool is_binary_stl(std::string_view content);

/// The material files, as an OBJ names them.
std::vector<std::string> obj_material_names(const std::filesystem::path& file);

/// The pictures that an OBJ's material files name.
std::vector<std::string> obj_picture_names(const std::filesystem::path& file);

/// The material file that an OBJ names, or else the one of the OBJ's own name, without its byte
/// order mark. Throws BadContent.
std::string read_material_file(const std::filesystem::path& obj, const std::string& written);

}  // namespace vitrine::exhibits
