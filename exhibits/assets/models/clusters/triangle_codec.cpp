#include "exhibits/assets/models/clusters/triangle_codec.hpp"

#include <meshoptimizer.h>

namespace vitrine::exhibits {

Bytes encode_triangles(const render::Mesh& mesh) {
  const std::size_t corners = 3 * mesh.triangle_count();
  Bytes bytes(meshopt_encodeIndexBufferBound(corners, mesh.positions.size()));
  bytes.resize(meshopt_encodeIndexBuffer(bytes.data(), bytes.size(), mesh.indices.data(), corners));
  return bytes;
}

std::vector<std::uint32_t> decode_triangles(ByteView bytes, std::size_t corners) {
  std::vector<std::uint32_t> indices(corners);
  if (meshopt_decodeIndexBuffer(indices.data(), corners, bytes.data(), bytes.size()) != 0) {
    throw BadContent("a page of its clusters is damaged");
  }
  return indices;
}

}  // namespace vitrine::exhibits
