#pragma once

#include <span>
#include <vector>

#include "render/mesh.hpp"

// Skins and morph targets, as glTF defines them.
namespace vitrine::exhibits {

/// What is added to each vertex at a weight of 1. Either may be empty.
struct MorphTarget {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
};

/// Four of each vertex's joints. One with a weight above 0 is a joint of the skin.
struct JointSet {
  std::vector<glm::vec4> numbers;
  std::vector<glm::vec4> weights;
};

/// How the vertices of one mesh can move.
struct Rig {
  std::vector<MorphTarget> targets;
  std::vector<JointSet> joint_sets;
};

struct Skin {
  std::vector<int> nodes;                // of its joints, in ModelAnimation::nodes
  std::vector<glm::mat4> inverse_binds;  // one for each joint
};

/// How a part changes its shape while its model plays.
struct Deformation {
  render::Mesh base;  // as in the file, but that its indices are in range
  Rig rig;
  Skin skin;            // empty if it only morphs
  int node = 0;         // whose `weights` morph it
  glm::vec3 centre{0};  // as in CentredMesh
};

/// `world` has each node's transform to the file's coordinates.
std::vector<glm::mat4> joint_matrices(const Skin& skin, std::span<const glm::dmat4> world);

/// Morphs the mesh and then skins it. Without `joints` it is only morphed.
void deform(render::Mesh& base, const Rig& rig, std::span<const double> morph_weights,
            std::span<const glm::mat4> joints);

/// Makes a deformed mesh fit to draw, and returns how many of its points were not numbers.
std::size_t finish_deformed(render::Mesh& mesh);

std::size_t bytes_of(const Deformation& deformation);

}  // namespace vitrine::exhibits
