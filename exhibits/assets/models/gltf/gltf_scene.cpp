#include "exhibits/assets/models/gltf/gltf_scene.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include "exhibits/assets/models/gltf/gltf_accessors.hpp"

namespace vitrine::exhibits {
namespace {

glm::dquat rotation_from_xyzw(const glm::dvec4& xyzw) {
  return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

ModelNode model_node(const tinygltf::Node& source, int parent) {
  ModelNode node{parent, gltf_vector(source.translation, glm::dvec4(0)),
                 rotation_from_xyzw(gltf_vector(source.rotation, glm::dvec4(0, 0, 0, 1))),
                 gltf_vector(source.scale, glm::dvec4(1))};
  if (source.matrix.size() == 16) {
    node.matrix = glm::dmat4(glm::dmat4x3(glm::make_mat4(source.matrix.data())));
  }
  return node;
}

void add_subtree(const tinygltf::Model& model, int index, int parent, int depth, GltfScene& scene) {
  check_limit(depth, limits::nesting, "levels of nodes within nodes");
  const int place = scene.places[index] = static_cast<int>(scene.nodes.size());
  scene.nodes.push_back(model_node(model.nodes[index], parent));
  for (const int child : model.nodes[index].children) {
    add_subtree(model, child, place, depth + 1, scene);
  }
}

/// Refusing a second parent also keeps a small file from unfolding into billions of nodes.
std::vector<bool> find_children(const tinygltf::Model& model) {
  std::vector<bool> is_child(model.nodes.size());
  for (const tinygltf::Node& node : model.nodes) {
    for (const int child : node.children) {
      gltf_item(model.nodes, child, "node");
      if (is_child[child]) {
        throw BadContent(fmt::format("node {} has two parents, or is part of a cycle", child));
      }
      is_child[child] = true;
    }
  }
  return is_child;
}

const tinygltf::Value* instance_attributes(const tinygltf::Node& node) {
  return gltf_member(gltf_extension(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
}

}  // namespace

GltfScene read_gltf_scene(const GltfFile& file) {
  const tinygltf::Model& model = file.model;
  const std::vector<bool> is_child = find_children(model);
  GltfScene scene{.places = std::vector<int>(model.nodes.size(), -1)};
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    if (!is_child[index]) {
      add_subtree(model, index, -1, 1, scene);
    }
  }
  if (const auto lost = std::ranges::find(scene.places, -1); lost != scene.places.end()) {
    throw BadContent(
        fmt::format("its nodes form a cycle, at or above node {}", lost - scene.places.begin()));
  }
  std::vector<bool> shown(scene.nodes.size(), model.scenes.empty());
  if (!model.scenes.empty()) {
    for (const int root : gltf_item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes) {
      shown[gltf_item(scene.places, root, "node")] = true;
    }
  }
  for (std::size_t place = 0; place < shown.size(); ++place) {
    const int parent = scene.nodes[place].parent;
    shown[place] = shown[place] || (parent >= 0 && shown[parent]);
  }
  for (std::size_t index = 0; index < model.nodes.size(); ++index) {
    if (model.nodes[index].mesh >= 0 && shown[scene.places[index]]) {
      const tinygltf::Node& node = model.nodes[index];
      const tinygltf::Mesh& mesh = gltf_item(model.meshes, node.mesh, "mesh");
      scene.nodes[scene.places[index]].weights = node.weights.empty() ? mesh.weights : node.weights;
      scene.mesh_nodes.push_back({scene.places[index], &node});
    }
  }
  return scene;
}

std::size_t instance_count(const GltfFile& file, const tinygltf::Node& node) {
  for (const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
    if (const int accessor = gltf_index(instance_attributes(node), name); accessor >= 0) {
      return gltf_item(file.model.accessors, accessor, "accessor").count;
    }
  }
  return 1;
}

std::vector<glm::dmat4> read_instances(GltfBuffers& buffers, const tinygltf::Node& node) {
  const std::size_t count = instance_count(buffers.file(), node);
  check_limit(count, limits::model_parts, "instances");
  const auto read = [&](const char* name, const glm::vec4& missing) {
    std::vector<glm::vec4> values(count, missing);
    if (const int accessor = gltf_index(instance_attributes(node), name); accessor >= 0) {
      read_floats(buffers, accessor, floats_of(values), 4);
    }
    return values;
  };
  const auto translations = read("TRANSLATION", glm::vec4(0));
  const auto rotations = read("ROTATION", glm::vec4(0, 0, 0, 1));
  const auto scales = read("SCALE", glm::vec4(1));
  std::vector<glm::dmat4> transforms(count);
  for (std::size_t i = 0; i < count; ++i) {
    transforms[i] =
        local_transform({-1, translations[i], rotation_from_xyzw(rotations[i]), scales[i]});
  }
  return transforms;
}

}  // namespace vitrine::exhibits
