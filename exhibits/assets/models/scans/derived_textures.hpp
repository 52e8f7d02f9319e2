#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// Makes the maps of a render::Material from those of an MTL, each once. A `channel` is as in
/// MtlMap.
class DerivedTextures {
 public:
  using Handle = std::shared_ptr<const render::Texture>;

  /// `color`, or white if that is null, with `opacity` as its alpha.
  Handle with_opacity(const Handle& color, const Handle& opacity, char channel);

  /// Either may be null, and is then 1 all over.
  Handle roughness_and_metal(const Handle& roughness, char roughness_channel, const Handle& metal,
                             char metal_channel);

  /// Programs write both heights and normals as `bump`. The latter are returned as they are.
  Handle normals_from_bump(const Handle& bump, char channel);

 private:
  using Sources = std::tuple<Handle, char, Handle, char>;

  std::map<Sources, Handle> with_opacity_;
  std::map<Sources, Handle> roughness_and_metal_;
  std::map<Sources, Handle> normals_;
};

}  // namespace vitrine::exhibits
