#include "exhibits/assets/models/gltf/gltf_model.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/assets/models/gltf/gltf_parts.hpp"
#include "exhibits/assets/models/gltf/gltf_sizes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp",
     "KHR_draco_mesh_compression", "KHR_materials_emissive_strength",
     "KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission", "KHR_materials_unlit",
     "KHR_mesh_quantization", "KHR_texture_transform",
     // The gallery brings its own light, and metadata is not drawn.
     "KHR_lights_punctual", "KHR_xmp", "KHR_xmp_json_ld"});

constexpr FaultKind odd_transform{"node", "placed by a transform with too many or too few numbers"};
constexpr FaultKind no_positions{"part", "left out for having no positions"};

std::string unsupported_among(const std::vector<std::string>& extensions) {
  std::string names;
  for (const std::string& name : extensions) {
    if (std::ranges::find(supported_extensions, name) == supported_extensions.end()) {
      names += (names.empty() ? "" : ", ") + name;
    }
  }
  return names;
}

void check_extensions(const tinygltf::Model& model, ModelBuilder& builder) {
  if (const std::string names = unsupported_among(model.extensionsRequired); !names.empty()) {
    throw BadContent(fmt::format(
        "it requires {}, which Vitrine does not support; export it without that", names));
  }
  if (const std::string names = unsupported_among(model.extensionsUsed); !names.empty()) {
    builder.warn(fmt::format("it is shown without {}, which Vitrine does not support", names));
  }
}

/// tinygltf reads on past some faults, and fills in what a transform lacks.
void check_description(const GltfFile& file, const GltfScene& scene, ModelBuilder& builder) {
  if (!file.passed_over.empty()) {
    builder.warn(fmt::format("some of it is left out as not valid glTF ({}); export it again",
                             file.passed_over));
  }
  const auto is_odd = [](const std::vector<double>& numbers, std::size_t size) {
    return !numbers.empty() && numbers.size() != size;
  };
  for (const tinygltf::Node& node : file.model.nodes) {
    if (is_odd(node.translation, 3) || is_odd(node.rotation, 4) || is_odd(node.scale, 3) ||
        is_odd(node.matrix, 16)) {
      builder.faults().note(odd_transform);
    }
  }
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for (const tinygltf::Primitive& primitive : file.model.meshes[node.source->mesh].primitives) {
      builder.faults().note(no_positions, 0, primitive.attributes.contains("POSITION") ? 0 : 1);
    }
  }
}

ModelAnimation animation_if_readable(GltfBuffers& buffers, const GltfScene& scene,
                                     ModelBuilder& builder) {
  try {
    return read_gltf_animation(buffers, scene);
  } catch (const BadContent& error) {
    builder.warn(
        fmt::format("it stands still, as its animation cannot be played: {}", error.what()));
    return {scene.nodes};
  }
}

std::vector<std::string> outside_names(const std::vector<GltfSource>& sources) {
  std::vector<std::string> names;
  for (const GltfSource& source : sources) {
    if (!source.uri.empty() && !source.uri.starts_with("data:")) {
      names.push_back(source.uri);
    }
  }
  return names;
}

}  // namespace

LoadedModel load_gltf(const std::filesystem::path& path, ByteView bytes, int max_texture_side,
                      JobSystem& jobs) {
  const GltfFile file = parse_gltf(path, bytes);
  GltfBuffers buffers(file, glb_binary_chunk(bytes));
  ModelBuilder builder(path, max_texture_side, jobs);  // after the two that its jobs read from
  check_extensions(file.model, builder);
  const GltfScene scene = read_gltf_scene(file);
  check_stated_size(file, scene);
  check_draco_size(buffers, scene);
  check_description(file, scene, builder);
  builder.animation() = animation_if_readable(buffers, scene, builder);
  add_gltf_parts(buffers, scene, builder);
  return builder.finish();
}

Bytes gltf_inner_picture(const std::filesystem::path& path, int number) {
  const Bytes bytes = read_bytes(path);
  const GltfFile file = parse_gltf(path, bytes);
  const GltfSource& image = gltf_item(file.images, number, "image");
  if (!image.uri.empty()) {
    return data_uri_bytes(image.uri);
  }
  GltfBuffers buffers(file, glb_binary_chunk(bytes));
  const ByteView view = buffers.view(image.buffer_view);
  return {view.begin(), view.end()};
}

std::vector<std::string> gltf_picture_names(const std::filesystem::path& path) {
  return outside_names(read_gltf_description(path).images);
}

std::vector<std::string> gltf_linked_names(const std::filesystem::path& path) {
  GltfFile file = read_gltf_description(path);
  file.buffers.insert(file.buffers.end(), file.images.begin(), file.images.end());
  return outside_names(file.buffers);
}

}  // namespace vitrine::exhibits
