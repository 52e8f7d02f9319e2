#pragma once

#include "exhibits/publish/gltf/document.hpp"
#include "exhibits/publish/web_pictures.hpp"
#include "render/material.hpp"

namespace vitrine::exhibits::web_gltf {

/// Writes a file's materials: as glTF's own as far as those go, and whole in their `extras`, which
/// shell/web/src/world/material.ts reads.
class Materials {
 public:
  /// No colour texture is written with a side longer than `max_pixels`.
  Materials(Document& document, SiteFolder& folder, int max_pixels)
      : document_(document), folder_(folder), max_pixels_(max_pixels) {}

  /// Gives its index. `extras` are those that depend on the draw.
  std::size_t add(const render::Material& material, nlohmann::json extras);

  /// What the textures take on the GPU.
  std::size_t texture_bytes() const { return texture_bytes_; }

 private:
  nlohmann::json add_map(const render::TextureMap& map, Fidelity fidelity);
  std::size_t add_image(const render::Texture& texture, Fidelity fidelity);

  Document& document_;
  SiteFolder& folder_;
  int max_pixels_;
  std::map<const render::Texture*, std::size_t> images_;
  std::size_t texture_bytes_ = 0;
};

}  // namespace vitrine::exhibits::web_gltf
