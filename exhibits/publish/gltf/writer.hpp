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
};

struct GltfFile {
  std::string name;
  std::size_t gpu_bytes = 0;
};

/// Adds a .glb file of `root` to the site, with its larger textures beside it. Nothing if there is
/// nothing to draw. Any thread may call it.
std::optional<GltfFile> add_gltf(SiteFolder& folder, const Snapshot& root,
                                 const GltfDetail& detail = {});

}  // namespace vitrine::exhibits
