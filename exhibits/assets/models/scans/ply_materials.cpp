#include "exhibits/assets/models/scans/ply_materials.hpp"

#include <fmt/core.h>

#include "exhibits/assets/models/scans/scan_texture.hpp"

namespace vitrine::exhibits {

ScanMaterials ply_materials(std::vector<std::string> textures, ModelBuilder& builder) {
  return [textures = std::move(textures), &builder](int number, render::Mesh& mesh) {
    const auto material = builder.keep(plain_scan_material(!mesh.colors.empty()));
    if (textures.empty() || number == untextured_ply_face) {
      return material;
    }
    if (number >= std::ssize(textures)) {
      builder.warn(
          "some faces are left untextured, as their texnumber is beyond the textures that its "
          "header names; export it again");
      return material;
    }
    if (number < 0 && textures.size() > 1) {
      builder.warn(fmt::format(
          "only the first of its {} textures is used, as its faces have no texnumber; export it as "
          "OBJ or GLB",
          textures.size()));
    }
    const std::string& name = textures[std::max(number, 0)];
    if (prefer_scan_texture(name, mesh, builder)) {
      material->base_color = glm::vec4(1);
      builder.request_texture_file(material->base_color_map, name, render::PixelFormat::srgb8);
    }
    return material;
  };
}

}  // namespace vitrine::exhibits
