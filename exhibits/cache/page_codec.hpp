#pragma once

#include <string>

#include "exhibits/assets/models/clusters/mesh_patch.hpp"

// A page of clusters as an entry of the cache. Positions and UVs are exact. Normals, tangents and
// colours have the precision that the GPU gets.
namespace vitrine::exhibits {

std::string encode_page(std::span<const MeshPatch> clusters);
/// Throws std::runtime_error if these are not the bytes of a page.
std::vector<std::shared_ptr<const render::Mesh>> decode_page(std::string bytes);

}  // namespace vitrine::exhibits
