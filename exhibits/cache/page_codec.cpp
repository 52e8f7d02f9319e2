#include "exhibits/cache/page_codec.hpp"

#include "exhibits/assets/models/clusters/triangle_codec.hpp"
#include "exhibits/assets/models/levels/coarsening.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"
#include "exhibits/cache/archive.hpp"

namespace vitrine::exhibits {
namespace {

struct CodedCluster {
  render::Topology topology = render::Topology::triangles;
  float error = 0;
  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> normals;
  std::vector<std::uint32_t> tangents;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec2> second_uvs;
  std::vector<glm::u16vec4> colors;
  std::size_t corners = 0;
  Bytes triangles;

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(topology, error, positions, normals, tangents, uvs, second_uvs, colors, corners,
            triangles);
  }
};

template <typename Value, typename Convert>
auto converted(const std::vector<Value>& stream, const Convert& convert) {
  std::vector<std::invoke_result_t<Convert, Value>> values(stream.size());
  std::ranges::transform(stream, values.begin(), convert);
  return values;
}

// Ten bits for each axis, and one for the sign of w.
std::uint32_t coded_direction(const glm::vec4& direction) {
  const glm::uvec3 steps(glm::clamp(glm::vec3(direction), -1.0F, 1.0F) * 511.5F + 512.0F);
  return steps.x | steps.y << 10U | steps.z << 20U | (direction.w < 0 ? 1U << 30U : 0);
}

glm::vec4 decoded_direction(std::uint32_t bits) {
  const glm::vec3 steps(glm::uvec3(bits, bits >> 10U, bits >> 20U) & 1023U);
  return {steps / 511.5F - 1.0F, bits >> 30U != 0 ? -1 : 1};
}

CodedCluster coded_cluster(render::Mesh mesh) {
  order_for_drawing(mesh);
  return {
      mesh.topology,
      mesh.error,
      mesh.positions,
      converted(mesh.normals, [](const glm::vec3& normal) { return coded_direction({normal, 1}); }),
      converted(mesh.tangents, coded_direction),
      mesh.uvs,
      mesh.second_uvs,
      converted(mesh.colors,
                [](const glm::vec4& color) {
                  return glm::u16vec4(glm::clamp(color, 0.0F, 1.0F) * 65535.0F + 0.5F);
                }),
      3 * mesh.triangle_count(),
      encode_triangles(mesh)};
}

render::Mesh decoded_cluster(CodedCluster coded) {
  render::Mesh mesh{
      .topology = coded.topology,
      .positions = std::move(coded.positions),
      .normals = converted(coded.normals,
                           [](std::uint32_t bits) { return glm::vec3(decoded_direction(bits)); }),
      .tangents = converted(coded.tangents, decoded_direction),
      .uvs = std::move(coded.uvs),
      .second_uvs = std::move(coded.second_uvs),
      .colors = converted(coded.colors,
                          [](const glm::u16vec4& color) { return glm::vec4(color) / 65535.0F; }),
      .indices = decode_triangles(coded.triangles, coded.corners),
      .error = coded.error};
  if (coded.corners == 0) {
    index_in_order(mesh);
  }
  return mesh;
}

}  // namespace

std::string encode_page(std::span<const MeshPatch> clusters) {
  std::vector<CodedCluster> coded;
  coded.reserve(clusters.size());
  for (const MeshPatch& cluster : clusters) {
    coded.push_back(coded_cluster(*cluster.mesh));
  }
  return archived(coded);
}

std::vector<std::shared_ptr<const render::Mesh>> decode_page(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  cereal::BinaryInputArchive archive(stream);
  std::vector<CodedCluster> coded;
  archive(coded);
  std::vector<std::shared_ptr<const render::Mesh>> meshes;
  meshes.reserve(coded.size());
  for (CodedCluster& cluster : coded) {
    meshes.push_back(render::share(decoded_cluster(std::move(cluster))));
  }
  return meshes;
}

}  // namespace vitrine::exhibits
