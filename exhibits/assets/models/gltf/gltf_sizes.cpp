#include "exhibits/assets/models/gltf/gltf_sizes.hpp"

#include "exhibits/assets/models/gltf/draco_primitive.hpp"
#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {
namespace {

DracoSize draco_size_of(GltfBuffers& buffers, const tinygltf::Primitive& primitive) {
  const auto* draco = gltf_extension(primitive.extensions, "KHR_draco_mesh_compression");
  try {
    return draco == nullptr ? DracoSize{}
                            : stated_draco_size(buffers.view(gltf_index(draco, "bufferView")));
  } catch (const BadContent&) {
    return {};  // reading the primitive reports it
  }
}

}  // namespace

void check_stated_size(const GltfFile& file, const GltfScene& scene) {
  ModelTally tally;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      tally.add(stated_triangles(file, primitive), position_accessor(file, primitive)->count,
                instance_count(file, *node.source));
    });
  }
}

void check_draco_size(GltfBuffers& buffers, const GltfScene& scene) {
  ModelTally tally;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(buffers.file(), *node.source, [&](const tinygltf::Primitive& primitive) {
      const DracoSize size = draco_size_of(buffers, primitive);
      tally.add(size.triangles, size.vertices, instance_count(buffers.file(), *node.source));
    });
  }
}

}  // namespace vitrine::exhibits
