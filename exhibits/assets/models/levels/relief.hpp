#pragma once

#include <memory>

#include "render/mesh.hpp"
#include "render/texture.hpp"

namespace vitrine::exhibits {

/// Draws a mesh's normals into a Material::relief_map of at most `most_side` texels. Null if its
/// UVs do not give each part of the surface a place of its own, or it is too plain to need one.
std::shared_ptr<const render::Texture> relief_of(const render::Mesh& mesh, double most_side);

}  // namespace vitrine::exhibits
