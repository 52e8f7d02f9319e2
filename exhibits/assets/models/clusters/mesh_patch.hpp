#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <vector>

#include "exhibits/assets/models/clusters/cluster_hierarchy.hpp"
#include "render/mesh.hpp"

// What a hierarchy of clusters is made from, level by level.
namespace vitrine::exhibits {

/// Some of one level's triangles or points: a part of the model, a cluster, or what became of a
/// page.
struct MeshPatch {
  std::shared_ptr<const render::Mesh> mesh;
  /// For each vertex of triangles, a number that all vertices of the model in that place share.
  std::vector<std::uint32_t> places;
  std::uint32_t surface = 0;
  std::uint32_t finer = Cluster::none;
  float error = 0;  // for points, their radius
  glm::mat4 transform{1};

  bool has_points() const { return mesh->topology == render::Topology::points; }
  std::uint32_t corners() const { return has_points() ? 1 : 3; }
  std::uint32_t primitives() const {
    return static_cast<std::uint32_t>(mesh->indices.size() / corners());
  }
};

/// A page with about half its triangles or points, and the errors that this step adds.
struct Halved {
  std::vector<MeshPatch> patches;  // at most one for each surface
  float shape_error = 0;
  float shading_error = 0;
  glm::mat3 facing{1};
};

/// Gives scattered numbers new ones from 0 up, in the order in which they come.
class Renumbering {
 public:
  explicit Renumbering(std::size_t most) : slots_(std::bit_ceil(most + most / 4 + 2)) {}

  std::uint32_t operator()(std::uint32_t number) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    for (std::size_t at = number * golden_ratio >> 32U;; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0) {
        sources_.push_back(number);
        slot = static_cast<std::uint32_t>(sources_.size());
      }
      if (sources_[slot - 1] == number) {
        return slot - 1;
      }
    }
  }

  /// The old number of each new one.
  const std::vector<std::uint32_t>& sources() const { return sources_; }

 private:
  std::vector<std::uint32_t> slots_;  // the new number plus 1
  std::vector<std::uint32_t> sources_;
};

}  // namespace vitrine::exhibits
