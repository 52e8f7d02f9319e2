#pragma once

#include <limits>
#include <optional>
#include <string>

#include "exhibits/publish/site_folder.hpp"
#include "exhibits/publish/snapshot.hpp"

namespace vitrine::exhibits {

struct GltfDetail {
  /// What a metre may span on the screen. Finer levels and smaller lettering are left out.
  float pixels_per_metre = std::numeric_limits<float>::infinity();
  int max_pixels = std::numeric_limits<int>::max();  // along a colour texture's side
  bool simplifies = false;                           // lit meshes, in place of their own levels
  /// For a tape and a lamp: it keeps every normal, and nearly all the precision of a float.
  bool is_studied = false;
};

struct GltfFile {
  std::string bytes;
  std::size_t gpu_bytes = 0;
};

/// A .glb file of `root`, whose larger textures are added to the site. Nothing if there is nothing
/// to draw. Any thread may call it.
std::optional<GltfFile> gltf_of(SiteFolder& folder, const Snapshot& root,
                                const GltfDetail& detail = {});

}  // namespace vitrine::exhibits
