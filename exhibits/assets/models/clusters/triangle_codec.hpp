#pragma once

#include "exhibits/assets/file_bytes.hpp"
#include "render/mesh.hpp"

// A mesh's triangles in about two bytes each. Each may come back starting at another corner.
namespace vitrine::exhibits {

Bytes encode_triangles(const render::Mesh& mesh);
/// Throws BadContent.
std::vector<std::uint32_t> decode_triangles(ByteView bytes, std::size_t corners);

}  // namespace vitrine::exhibits
