#include "exhibits/assets/models/gltf/gltf_primitive.hpp"

#include <utility>

#include <fmt/core.h>

#include "exhibits/assets/models/gltf/draco_primitive.hpp"
#include "exhibits/assets/models/gltf/gltf_accessors.hpp"
#include "exhibits/assets/models/mesh_faults.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

/// A primitive's streams, whether plain or compressed by Draco.
class PrimitiveStreams {
 public:
  PrimitiveStreams(GltfBuffers& buffers, const tinygltf::Primitive& primitive)
      : buffers_(buffers), primitive_(primitive) {
    if (const auto* draco = gltf_extension(primitive.extensions, "KHR_draco_mesh_compression")) {
      draco_.emplace(buffers.view(gltf_index(draco, "bufferView")));
      draco_ids_ = gltf_member(draco, "attributes");
    }
    count_ = draco_ ? draco_->vertex_count()
                    : checked_count(buffers, primitive.attributes.at("POSITION"));
  }

  /// Empty if the primitive has no such attribute.
  template <typename Vector>
  std::vector<Vector> read(const std::string& name, const Vector& missing = Vector(0)) const {
    const auto found = primitive_.attributes.find(name);
    if (found == primitive_.attributes.end()) {
      return {};
    }
    std::vector<Vector> values(count_, missing);
    if (const int id = gltf_index(draco_ids_, name); id >= 0) {
      const auto& accessor = gltf_item(buffers_.file().model.accessors, found->second, "accessor");
      draco_->read(id, accessor_scale(accessor), floats_of(values), Vector::length());
    } else {
      read_floats(buffers_, found->second, floats_of(values), Vector::length());
    }
    return values;
  }

  void read_indices_into(render::Mesh& mesh) const {
    if (draco_) {
      mesh.indices = draco_->indices();
    } else if (primitive_.indices >= 0) {
      mesh.indices = read_indices(buffers_, primitive_.indices);
    } else {
      index_in_order(mesh);
    }
  }

  int mode() const { return draco_ ? TINYGLTF_MODE_TRIANGLES : primitive_.mode; }

 private:
  GltfBuffers& buffers_;
  const tinygltf::Primitive& primitive_;
  std::optional<DracoPrimitive> draco_;
  const tinygltf::Value* draco_ids_ = nullptr;
  std::size_t count_ = 0;
};

/// Sets the topology, and unrolls strips, loops and fans into lists.
void apply_mode(render::Mesh& mesh, int mode) {
  if (mode < TINYGLTF_MODE_POINTS || mode > TINYGLTF_MODE_TRIANGLE_FAN) {
    throw BadContent("a primitive has the unknown mode " + std::to_string(mode));
  }
  mesh.topology = mode == TINYGLTF_MODE_POINTS     ? render::Topology::points
                  : mode < TINYGLTF_MODE_TRIANGLES ? render::Topology::lines
                                                   : render::Topology::triangles;
  if (mode <= TINYGLTF_MODE_LINE || mode == TINYGLTF_MODE_TRIANGLES) {
    return;
  }
  const std::vector<std::uint32_t> run = std::exchange(mesh.indices, {});
  std::vector<std::uint32_t>& list = mesh.indices;
  for (std::size_t i = 0; i + 1 < run.size(); ++i) {
    if (mesh.topology == render::Topology::lines) {
      list.insert(list.end(), {run[i], run[i + 1]});
    } else if (i > 0 && mode == TINYGLTF_MODE_TRIANGLE_FAN) {
      list.insert(list.end(), {run[i], run[i + 1], run[0]});
    } else if (i > 0) {
      list.insert(list.end(), {run[i - 1], run[i + 1 - i % 2], run[i + i % 2]});
    }
  }
  if (mode == TINYGLTF_MODE_LINE_LOOP && run.size() > 2) {
    list.insert(list.end(), {run.back(), run.front()});
  }
}

std::vector<glm::vec3> read_shifts(GltfBuffers& buffers, const std::map<std::string, int>& target,
                                   const char* name, std::size_t count) {
  const auto found = target.find(name);
  std::vector<glm::vec3> shifts(found == target.end() ? 0 : count, glm::vec3(0));
  if (!shifts.empty()) {
    read_floats(buffers, found->second, floats_of(shifts), 3);
  }
  return shifts;
}

MorphTarget read_target(GltfBuffers& buffers, const std::map<std::string, int>& target,
                        const render::Mesh& base) {
  return {read_shifts(buffers, target, "POSITION", base.positions.size()),
          read_shifts(buffers, target, "NORMAL", base.normals.size())};
}

std::vector<JointSet> read_joint_sets(const PrimitiveStreams& streams, std::size_t joint_count) {
  std::vector<JointSet> sets;
  for (int number = 0; joint_count > 0 && number < 4; ++number) {
    JointSet set{streams.read<glm::vec4>("JOINTS_" + std::to_string(number)),
                 streams.read<glm::vec4>("WEIGHTS_" + std::to_string(number))};
    if (set.numbers.empty() || set.weights.empty()) {
      continue;
    }
    const std::span<const float> joints = floats_of(set.numbers);
    const std::span<const float> weights = floats_of(set.weights);
    for (std::size_t i = 0; i < joints.size(); ++i) {
      const bool exists = joints[i] >= 0 && joints[i] < static_cast<float>(joint_count);
      if (weights[i] > 0 && !exists) {
        throw BadContent(
            fmt::format("a vertex follows joint {}, and its skin has {}", joints[i], joint_count));
      }
    }
    sets.push_back(std::move(set));
  }
  return sets;
}

render::Mesh read_base(const PrimitiveStreams& streams) {
  render::Mesh mesh;
  mesh.positions = streams.read<glm::vec3>("POSITION");
  mesh.normals = streams.read<glm::vec3>("NORMAL");
  mesh.tangents = streams.read("TANGENT", glm::vec4(0, 0, 0, 1));
  mesh.uvs = streams.read<glm::vec2>("TEXCOORD_0");
  mesh.second_uvs = streams.read<glm::vec2>("TEXCOORD_1");
  mesh.colors = streams.read("COLOR_0", glm::vec4(0, 0, 0, 1));
  streams.read_indices_into(mesh);
  apply_mode(mesh, streams.mode());
  return mesh;
}

}  // namespace

const tinygltf::Accessor* position_accessor(const GltfFile& file,
                                            const tinygltf::Primitive& primitive) {
  const auto found = primitive.attributes.find("POSITION");
  return found == primitive.attributes.end()
             ? nullptr
             : &gltf_item(file.model.accessors, found->second, "accessor");
}

std::size_t stated_triangles(const GltfFile& file, const tinygltf::Primitive& primitive) {
  const std::size_t corners =
      primitive.indices >= 0 ? gltf_item(file.model.accessors, primitive.indices, "accessor").count
                             : position_accessor(file, primitive)->count;
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES || corners < 3) {
    return 0;
  }
  return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners - 2;
}

render::Mesh read_primitive(GltfBuffers& buffers, const tinygltf::Primitive& primitive,
                            const RestPose& pose, FaultTally& faults) {
  if (position_accessor(buffers.file(), primitive)->type != TINYGLTF_TYPE_VEC3) {
    throw BadContent("a primitive's positions do not have three numbers each");
  }
  const PrimitiveStreams streams(buffers, primitive);
  render::Mesh mesh = read_base(streams);
  // One target at a time, since no limit holds the number of those that never play.
  for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.morph_weights.size()); ++i) {
    if (pose.morph_weights[i] != 0) {
      deform(mesh, {{read_target(buffers, primitive.targets[i], mesh)}},
             std::span(&pose.morph_weights[i], 1), {});
    }
  }
  deform(mesh, {.joint_sets = read_joint_sets(streams, pose.joints.size())}, {}, pose.joints);
  drop_faces_out_of_range(mesh, faults);
  note_bad_uvs_and_colors(mesh, faults);
  faults.note(model_faults::no_position, 0, finish_deformed(mesh));
  return mesh;
}

Deformation read_deformation(GltfBuffers& buffers, const tinygltf::Primitive& primitive,
                             Skin skin) {
  const PrimitiveStreams streams(buffers, primitive);
  Deformation deformation{.base = read_base(streams),
                          .rig = {.joint_sets = read_joint_sets(streams, skin.nodes.size())},
                          .skin = std::move(skin)};
  for (const std::map<std::string, int>& target : primitive.targets) {
    deformation.rig.targets.push_back(read_target(buffers, target, deformation.base));
  }
  FaultTally counted_at_rest;
  drop_faces_out_of_range(deformation.base, counted_at_rest);
  return deformation;
}

}  // namespace vitrine::exhibits
