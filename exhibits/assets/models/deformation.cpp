#include "exhibits/assets/models/deformation.hpp"

#include "exhibits/assets/models/mesh_faults.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"

namespace vitrine::exhibits {
namespace {

void add_shifts(std::span<const glm::vec3> shifts, float weight, std::span<glm::vec3> stream) {
  for (std::size_t i = 0; weight != 0 && i < std::min(shifts.size(), stream.size()); ++i) {
    stream[i] += shifts[i] * weight;
  }
}

/// The inverse transpose, times a number above 0. A joint scaled to nothing has no inverse.
glm::mat3 for_normals(const glm::mat3& linear) {
  const glm::mat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                            glm::cross(linear[0], linear[1]));
  return glm::dot(linear[0], cofactors[0]) < 0 ? -cofactors : cofactors;
}

void move_with_joints(const std::vector<JointSet>& sets, std::span<const glm::mat4> joints,
                      render::Mesh& mesh) {
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    glm::mat4 blend(0);
    for (const auto& [numbers, weights] : sets) {
      for (int k = 0; k < 4; ++k) {
        if (weights[i][k] > 0) {
          blend += joints[static_cast<std::size_t>(numbers[i][k])] * weights[i][k];
        }
      }
    }
    if (blend[3][3] == 0) {
      continue;
    }
    blend *= 1 / blend[3][3];  // the sum of the weights
    mesh.positions[i] = blend * glm::vec4(mesh.positions[i], 1);
    if (!mesh.normals.empty()) {
      mesh.normals[i] = for_normals(blend) * mesh.normals[i];
    }
    if (!mesh.tangents.empty()) {
      mesh.tangents[i] = {glm::mat3(blend) * glm::vec3(mesh.tangents[i]), mesh.tangents[i].w};
    }
  }
}

}  // namespace

std::vector<glm::mat4> joint_matrices(const Skin& skin, std::span<const glm::dmat4> world) {
  std::vector<glm::mat4> joints(skin.nodes.size());
  for (std::size_t i = 0; i < joints.size(); ++i) {
    joints[i] = world[skin.nodes[i]] * glm::dmat4(skin.inverse_binds[i]);
  }
  return joints;
}

void deform(render::Mesh& base, const Rig& rig, std::span<const double> morph_weights,
            std::span<const glm::mat4> joints) {
  for (std::size_t i = 0; i < std::min(rig.targets.size(), morph_weights.size()); ++i) {
    const auto weight = static_cast<float>(morph_weights[i]);
    add_shifts(rig.targets[i].positions, weight, base.positions);
    add_shifts(rig.targets[i].normals, weight, base.normals);
  }
  if (!joints.empty()) {
    move_with_joints(rig.joint_sets, joints, base);
  }
}

std::size_t finish_deformed(render::Mesh& mesh) {
  const std::size_t lost = drop_points_without_position(mesh);
  validate_mesh(mesh);
  if (mesh.normals.empty() && mesh.topology == render::Topology::triangles) {
    make_flat_normals(mesh);
  }
  return lost;
}

std::size_t bytes_of(const Deformation& deformation) {
  const render::Mesh& base = deformation.base;
  std::size_t bytes = render::bytes_of(base) + deformation.rig.joint_sets.size() *
                                                   base.positions.size() * 2 * sizeof(glm::vec4);
  for (const MorphTarget& target : deformation.rig.targets) {
    bytes += (target.positions.size() + target.normals.size()) * sizeof(glm::vec3);
  }
  return bytes;
}

}  // namespace vitrine::exhibits
