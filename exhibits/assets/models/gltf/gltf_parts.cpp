#include "exhibits/assets/models/gltf/gltf_parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/models/gltf/gltf_accessors.hpp"
#include "exhibits/assets/models/gltf/gltf_deforming.hpp"
#include "exhibits/assets/models/gltf/gltf_material.hpp"
#include "exhibits/assets/models/gltf/gltf_sizes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr FaultKind no_uv_set{"part",
                              "textured wrongly for lacking the UVs that its material uses"};

/// The parts that cannot be read, which do not keep the others from being shown.
class LostParts {
 public:
  template <typename Read>
  void attempt(const Read& read) {
    try {
      read();
    } catch (const BadContent& error) {
      first_cause_ = count_++ == 0 ? error.what() : first_cause_;
    }
  }

  /// Throws BadContent if there are no others.
  void report(ModelBuilder& builder) const {
    if (count_ > 0 && !builder.has_parts()) {
      throw BadContent(first_cause_);
    }
    if (count_ > 0) {
      builder.warn(fmt::format("{} left out: {}; export it again", counted_subject(count_, "part"),
                               first_cause_));
    }
  }

 private:
  std::size_t count_ = 0;
  std::string first_cause_;
};

Skin read_skin(GltfBuffers& buffers, int index, const GltfScene& scene) {
  const tinygltf::Skin& source = gltf_item(buffers.file().model.skins, index, "skin");
  Skin skin;
  if (source.inverseBindMatrices >= 0) {
    skin.inverse_binds = read_accessor<glm::mat4>(buffers, source.inverseBindMatrices);
  }
  skin.inverse_binds.resize(source.joints.size(), glm::mat4(1));
  for (const int joint : source.joints) {
    skin.nodes.push_back(gltf_item(scene.places, joint, "node"));
  }
  return skin;
}

using MaterialsByPrimitive =
    std::map<const tinygltf::Primitive*, std::shared_ptr<const render::Material>>;

MaterialsByPrimitive read_used_materials(GltfBuffers& buffers, const GltfScene& scene,
                                         ModelBuilder& builder, LostParts& lost) {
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
      lost.attempt([&] {
        if (!by_index[index]) {
          by_index[index] = read_gltf_material(buffers, index, builder);
        }
        materials[&primitive] = by_index[index];
      });
    });
  }
  return materials;
}

bool is_one_color(const render::Image& image) {
  return std::equal(image.pixels.begin() + 4, image.pixels.end(), image.pixels.begin());
}

/// Call it once the materials have their textures.
void note_missing_uvs(const MaterialsByPrimitive& materials, FaultTally& faults) {
  for (const MaterialsByPrimitive::value_type& entry : materials) {
    const bool lacks_uvs = std::ranges::any_of(model_maps, [&](const auto member) {
      const render::TextureMap& map = (*entry.second).*member;
      return map.texture && !is_one_color(map.texture->levels[0]) &&
             !entry.first->attributes.contains(map.second_uvs ? "TEXCOORD_1" : "TEXCOORD_0");
    });
    faults.note(no_uv_set, 0, lacks_uvs ? 1 : 0);
  }
}

void add_gltf_meshes(GltfBuffers& buffers, const GltfScene& scene,
                     const MaterialsByPrimitive& materials, ModelBuilder& builder,
                     LostParts& lost) {
  const GltfFile& file = buffers.file();
  const std::vector<glm::dmat4> world = world_transforms(scene.nodes);
  const std::set<int> deforming = deforming_nodes(file, scene, builder);
  std::map<std::tuple<const tinygltf::Primitive*, int, std::vector<double>>, CentredMesh> meshes;
  for (const GltfScene::MeshNode& placed : scene.mesh_nodes) {
    const tinygltf::Node& node = *placed.source;
    Skin skin;
    std::vector<glm::dmat4> instances;
    lost.attempt([&] {
      skin = node.skin >= 0 ? read_skin(buffers, node.skin, scene) : Skin();
      instances = read_instances(buffers, node);
    });
    const RestPose pose{scene.nodes[placed.place].weights, joint_matrices(skin, world)};
    // A skinned mesh is placed by its joints alone.
    const int anchor = pose.joints.empty() ? placed.place : -1;
    for_each_primitive(file, node, [&](const tinygltf::Primitive& primitive) {
      if (instances.empty() || !materials.contains(&primitive)) {
        return;
      }
      const auto [entry, is_new] = meshes.try_emplace({&primitive, node.skin, pose.morph_weights});
      CentredMesh& mesh = entry->second;
      if (is_new) {
        lost.attempt([&] {
          mesh = centred_mesh(read_primitive(buffers, primitive, pose, builder.faults()));
        });
      }
      std::shared_ptr<Deformation> deformation;
      if (mesh.mesh && deforming.contains(placed.place)) {
        try {
          deformation = std::make_shared<Deformation>(read_deformation(buffers, primitive, skin));
          deformation->node = placed.place;
          deformation->centre = mesh.centre;
        } catch (const BadContent& error) {
          builder.warn(fmt::format(
              "a part keeps its shape, as its morph targets cannot be read: {}", error.what()));
        }
      }
      for (std::size_t i = 0; mesh.mesh && i < instances.size(); ++i) {
        builder.add_part(mesh, materials.at(&primitive), {anchor, instances[i], deformation});
      }
    });
  }
}

}  // namespace

void add_gltf_parts(GltfBuffers& buffers, const GltfScene& scene, ModelBuilder& builder) {
  LostParts lost;
  const MaterialsByPrimitive materials = read_used_materials(buffers, scene, builder, lost);
  builder.textures().start();
  builder.after_textures([materials, &builder] { note_missing_uvs(materials, builder.faults()); });
  add_gltf_meshes(buffers, scene, materials, builder, lost);
  lost.report(builder);
}

}  // namespace vitrine::exhibits
