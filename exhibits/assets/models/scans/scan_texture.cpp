#include "exhibits/assets/models/scans/scan_texture.hpp"

#include <fmt/core.h>

#include "exhibits/assets/models/linked_files.hpp"

namespace vitrine::exhibits {

bool prefer_scan_texture(const std::string& written, render::Mesh& mesh, ModelBuilder& builder) {
  if (mesh.uvs.empty()) {
    if (mesh.topology != render::Topology::lines) {
      builder.warn(fmt::format(
          "its texture '{}' is left out where it has no UVs; export it with texture coordinates",
          written));
    }
    return false;
  }
  try {
    linked_file(builder.file(), written);
  } catch (const BadContent& error) {
    builder.warn(fmt::format("its texture '{}' is left out: {}", written, error.what()));
    return false;
  }
  mesh.colors.clear();
  return true;
}

}  // namespace vitrine::exhibits
