#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/box.hpp"

namespace vitrine::exhibits {

/// A mesh of neighbouring triangles or points, at one level of detail and in one material.
struct Cluster {
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  std::uint32_t finer = none;  // the page that it was simplified from; none in the file's own mesh
  std::uint32_t surface = 0;   // the part of the model whose material it has
  std::uint32_t primitives = 0;
};

/// Neighbouring clusters that are loaded together. They were simplified together too, with their
/// common border left alone, so they can take the place of all clusters whose `finer` is this page.
struct ClusterPage {
  std::uint32_t first_cluster = 0;
  std::uint32_t cluster_count = 0;
  std::uint32_t primitives = 0;
  std::uint32_t coarser_primitives = 0;  // of the clusters whose place it takes
  std::uint32_t bytes = 0;               // of its meshes, in memory
  render::Box box;

  // What is wrong while it is not shown, in the model's units.
  float shape_error = 0;
  float shading_error = 0;  // how far colours and normals are smeared along the surface
  /// The mean of n * transpose(n) over its surface. It tells how foreshortened the page is seen.
  glm::mat3 facing{1};
};

/// The levels of detail of a large model, in its own space. Each level is divided into pages
/// differently, so no border stays unsimplified for long. Pages and clusters are plain data, made
/// of 32-bit numbers.
struct ClusterHierarchy {
  /// Each comes after those that its clusters were simplified from. The last is the root.
  std::vector<ClusterPage> pages;
  std::vector<Cluster> clusters;
  std::uint32_t surfaces = 0;
  std::uint32_t finest_pages = 0;  // so many, from the first, hold the file's own mesh
  render::Box bounds;              // of that mesh
  std::uint32_t points = 0;        // likewise

  std::span<const Cluster> clusters_of(const ClusterPage& page) const {
    return std::span(clusters).subspan(page.first_cluster, page.cluster_count);
  }
};

}  // namespace vitrine::exhibits
