#include "exhibits/assets/models/gltf/gltf_primitive.hpp"

#include <utility>

#include <glm/gtc/matrix_inverse.hpp>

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

void apply_morph(GltfBuffers& buffers, const std::map<std::string, int>& target, const char* name,
                 double weight, std::vector<glm::vec3>& stream) {
  const auto found = target.find(name);
  if (found == target.end() || weight == 0 || stream.empty()) {
    return;
  }
  std::vector<glm::vec3> shifts(stream.size(), glm::vec3(0));
  read_floats(buffers, found->second, floats_of(shifts), 3);
  for (std::size_t i = 0; i < stream.size(); ++i) {
    stream[i] += shifts[i] * static_cast<float>(weight);
  }
}

void apply_skin(const PrimitiveStreams& streams, const std::vector<glm::mat4>& joints,
                render::Mesh& mesh) {
  // Each set holds four of a vertex's joints.
  std::vector<std::pair<std::vector<glm::vec4>, std::vector<glm::vec4>>> sets;
  for (const std::string set : {"0", "1", "2", "3"}) {
    sets.emplace_back(streams.read<glm::vec4>("JOINTS_" + set),
                      streams.read<glm::vec4>("WEIGHTS_" + set));
  }
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    glm::mat4 blend(0);
    for (const auto& [numbers, weights] : sets) {
      for (int k = 0; k < 4 && !numbers.empty() && !weights.empty(); ++k) {
        if (weights[i][k] > 0) {
          const float joint = numbers[i][k] >= 0 ? std::min(numbers[i][k], 1e9F) : -1;
          blend += gltf_item(joints, static_cast<int>(joint), "joint") * weights[i][k];
        }
      }
    }
    if (blend[3][3] == 0) {
      continue;
    }
    blend /= blend[3][3];  // the sum of the weights
    mesh.positions[i] = blend * glm::vec4(mesh.positions[i], 1);
    if (!mesh.normals.empty()) {
      mesh.normals[i] = glm::inverseTranspose(glm::mat3(blend)) * mesh.normals[i];
    }
    if (!mesh.tangents.empty()) {
      mesh.tangents[i] = {glm::mat3(blend) * glm::vec3(mesh.tangents[i]), mesh.tangents[i].w};
    }
  }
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
  render::Mesh mesh;
  mesh.positions = streams.read<glm::vec3>("POSITION");
  mesh.normals = streams.read<glm::vec3>("NORMAL");
  mesh.tangents = streams.read("TANGENT", glm::vec4(0, 0, 0, 1));
  mesh.uvs = streams.read<glm::vec2>("TEXCOORD_0");
  mesh.second_uvs = streams.read<glm::vec2>("TEXCOORD_1");
  mesh.colors = streams.read("COLOR_0", glm::vec4(0, 0, 0, 1));
  streams.read_indices_into(mesh);
  apply_mode(mesh, streams.mode());
  for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.morph_weights.size()); ++i) {
    apply_morph(buffers, primitive.targets[i], "POSITION", pose.morph_weights[i], mesh.positions);
    apply_morph(buffers, primitive.targets[i], "NORMAL", pose.morph_weights[i], mesh.normals);
  }
  if (!pose.joints.empty()) {
    apply_skin(streams, pose.joints, mesh);
  }
  drop_faces_out_of_range(mesh, faults);
  faults.note(model_faults::no_position, 0, drop_points_without_position(mesh));
  note_bad_uvs_and_colors(mesh, faults);
  validate_mesh(mesh);
  if (mesh.normals.empty() && mesh.topology == render::Topology::triangles) {
    make_flat_normals(mesh);
  }
  return mesh;
}

}  // namespace vitrine::exhibits
