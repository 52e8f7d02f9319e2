#include "exhibits/assets/models/gltf/gltf_model.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/assets/models/gltf/gltf_accessors.hpp"
#include "exhibits/assets/models/gltf/gltf_material.hpp"
#include "exhibits/assets/models/gltf/gltf_primitive.hpp"
#include "exhibits/assets/models/gltf/gltf_scene.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp",
     "KHR_draco_mesh_compression", "KHR_materials_emissive_strength",
     "KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission", "KHR_materials_unlit",
     "KHR_mesh_quantization", "KHR_texture_transform",
     // The gallery brings its own light, and metadata is not drawn.
     "KHR_lights_punctual", "KHR_xmp", "KHR_xmp_json_ld"});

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

/// Calls `visit` with each primitive that the node draws.
template <typename Visit>
void for_each_primitive(const GltfFile& file, const tinygltf::Node& node, const Visit& visit) {
  for (const tinygltf::Primitive& primitive : file.model.meshes[node.mesh].primitives) {
    if (position_accessor(file, primitive) != nullptr) {
      visit(primitive);
    }
  }
}

void check_stated_size(const GltfFile& file, const GltfScene& scene) {
  ModelTally tally;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      tally.add(stated_triangles(file, primitive), position_accessor(file, primitive)->count,
                instance_count(file, *node.source));
    });
  }
}

std::vector<glm::mat4> rest_joints(GltfBuffers& buffers, int skin_index, const GltfScene& scene,
                                   const std::vector<glm::dmat4>& world) {
  const tinygltf::Skin& skin = gltf_item(buffers.file().model.skins, skin_index, "skin");
  std::vector<glm::mat4> joints;
  if (skin.inverseBindMatrices >= 0) {
    joints = read_accessor<glm::mat4>(buffers, skin.inverseBindMatrices);
  }
  joints.resize(skin.joints.size(), glm::mat4(1));
  for (std::size_t i = 0; i < joints.size(); ++i) {
    joints[i] = world[gltf_item(scene.places, skin.joints[i], "node")] * glm::dmat4(joints[i]);
  }
  return joints;
}

using MaterialsByPrimitive =
    std::map<const tinygltf::Primitive*, std::shared_ptr<const render::Material>>;

MaterialsByPrimitive read_used_materials(GltfBuffers& buffers, const GltfScene& scene,
                                         ModelBuilder& builder) {
  const auto plaster = render::share(plain_scan_material(false));
  const auto painted = render::share(plain_scan_material(true));
  std::map<int, std::shared_ptr<const render::Material>> by_index;
  MaterialsByPrimitive materials;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(buffers.file(), *node.source, [&](const tinygltf::Primitive& primitive) {
      const int index = primitive.material;
      if (index < 0) {
        materials[&primitive] = primitive.attributes.contains("COLOR_0") ? painted : plaster;
        return;
      }
      if (!by_index.contains(index)) {
        by_index[index] = read_gltf_material(buffers, index, builder);
      }
      materials[&primitive] = by_index[index];
    });
  }
  return materials;
}

void add_gltf_parts(GltfBuffers& buffers, const GltfScene& scene,
                    const MaterialsByPrimitive& materials, ModelBuilder& builder) {
  const GltfFile& file = buffers.file();
  const std::vector<glm::dmat4> world = world_transforms(scene.nodes);
  std::map<std::tuple<const tinygltf::Primitive*, int, std::vector<double>>, CentredMesh> meshes;
  for (const auto& [place, source] : scene.mesh_nodes) {
    const tinygltf::Node& node = *source;
    RestPose pose{node.weights.empty() ? file.model.meshes[node.mesh].weights : node.weights};
    if (node.skin >= 0) {
      pose.joints = rest_joints(buffers, node.skin, scene, world);
    }
    // A skinned mesh is placed by its joints alone.
    const int anchor = pose.joints.empty() ? place : -1;
    const std::vector<glm::dmat4> instances = read_instances(buffers, node);
    if (instances.empty()) {
      continue;
    }
    for_each_primitive(file, node, [&](const tinygltf::Primitive& primitive) {
      CentredMesh& mesh = meshes[{&primitive, node.skin, pose.morph_weights}];
      if (!mesh.mesh) {
        mesh = centred_mesh(read_primitive(buffers, primitive, pose));
      }
      for (const glm::dmat4& instance : instances) {
        builder.add_part(mesh, materials.at(&primitive), {anchor, instance});
      }
    });
  }
}

/// The corners of each primitive's stated box, in the file's coordinates. None if one is unknown.
std::vector<glm::dvec3> stated_corners(const GltfFile& file, const GltfScene& scene) {
  const std::vector<glm::dmat4> world = world_transforms(scene.nodes);
  std::vector<glm::dvec3> corners;
  bool known = true;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    const glm::dmat4 transform = node.source->skin < 0 ? world[node.place] : glm::dmat4(1);
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      const tinygltf::Accessor& positions = *position_accessor(file, primitive);
      known = known && positions.minValues.size() == 3 && positions.maxValues.size() == 3 &&
              instance_count(file, *node.source) == 1;
      const double scale = accessor_scale(positions);
      const glm::dvec4 low = gltf_vector(positions.minValues, glm::dvec4(0)) * scale;
      const glm::dvec4 high = gltf_vector(positions.maxValues, glm::dvec4(0)) * scale;
      for (int i = 0; i < 8; ++i) {
        corners.emplace_back(transform * glm::dvec4((i & 1 ? high : low).x, (i & 2 ? high : low).y,
                                                    (i & 4 ? high : low).z, 1));
      }
    });
  }
  return known ? corners : std::vector<glm::dvec3>();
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

LoadedModel load_gltf(const std::filesystem::path& path, ByteView bytes, int max_texture_side) {
  const GltfFile file = parse_gltf(path, bytes);
  GltfBuffers buffers(file, glb_binary_chunk(bytes));
  ModelBuilder builder(path, max_texture_side);  // after the two that its threads read from
  check_extensions(file.model, builder);
  const GltfScene scene = read_gltf_scene(file);
  check_stated_size(file, scene);
  const MaterialsByPrimitive materials = read_used_materials(buffers, scene, builder);
  builder.textures().start();
  builder.animation() = read_gltf_animation(buffers, scene);
  add_gltf_parts(buffers, scene, materials, builder);
  return builder.finish();
}

std::optional<render::Box> probe_gltf(const std::filesystem::path& path,
                                      const glm::mat3& rotation) {
  const GltfFile file = read_gltf_description(path);
  const GltfScene scene = read_gltf_scene(file);
  check_stated_size(file, scene);
  const std::vector<glm::dvec3> corners = stated_corners(file, scene);
  render::Box near_first;  // about the first corner, where floats are precise
  for (const glm::dvec3& corner : corners) {
    near_first.include(glm::vec3(corner - corners[0]));
  }
  render::Box box;
  for (const glm::dvec3& corner : corners) {
    box.include(rotation * (glm::vec3(corner - corners[0]) - near_first.centre()));
  }
  const float size = glm::length(box.size());
  return std::isfinite(size) && size > 0 ? std::optional(box) : std::nullopt;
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
