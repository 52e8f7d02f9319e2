#pragma once

#include "exhibits/assets/models/model_builder.hpp"
#include "exhibits/assets/models/scans/derived_textures.hpp"
#include "exhibits/assets/models/scans/mtl_file.hpp"

namespace vitrine::exhibits {

/// The map that gives the material its colour, or null.
const MtlMap* mtl_color_map(const MtlMaterial& source);

/// How a mesh shows its material.
struct MtlUse {
  bool has_uvs = false;
  bool by_color_map = false;
  bool by_own_colors = false;

  auto operator<=>(const MtlUse&) const = default;
};

/// The material, whose textures the builder fills in by the time it finishes.
std::shared_ptr<const render::Material> shade_as_mtl(
    const MtlMaterial& source, MtlUse use, const std::shared_ptr<DerivedTextures>& derived,
    ModelBuilder& builder);

}  // namespace vitrine::exhibits
