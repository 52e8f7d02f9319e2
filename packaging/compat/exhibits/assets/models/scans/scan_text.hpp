#pragma once

#include <sstream>

#include "exhibits/assets/models/scans/mtl_file.hpp"
#include "exhibits/assets/models/scans/obj_reader.hpp"
#include "exhibits/assets/models/scans/stl_reader.hpp"

namespace vitrine::exhibits {

struct PreparedScan {
  std::string content;
  glm::dvec3 origin{0};  // stays zero: the readers now centre a scan themselves
};

/// Each checks the limits and that the file is whole. Throws BadContent.
inline PreparedScan prepare_obj(std::string_view content) {
  ModelBuilder unused({}, 1);
  ScanGeometry geometry(unused);
  std::istringstream stream{std::string(content)};
  read_obj(ScanBytes(stream), geometry);
  return {std::string(content)};
}

inline PreparedScan prepare_stl(std::string_view content) {
  ModelBuilder unused({}, 1);
  ScanGeometry geometry(unused);
  std::istringstream stream{std::string(content)};
  read_stl(ScanBytes(stream), geometry);
  return {std::string(content)};
}

inline bool is_binary_stl(std::string_view content) {
  return is_binary_stl(content, content.size());
}

inline std::string read_material_file(const std::filesystem::path& obj,
                                      const std::string& written) {
  return "newmtl (unnamed)\n" + material_file_text(obj, written) + "\n";
}

}  // namespace vitrine::exhibits
