#pragma once

#include <memory>
#include <optional>

#include <glm/glm.hpp>

#include "render/texture.hpp"

namespace vitrine::render {

enum class Shading {
  lit,    // glTF's metallic-roughness model under the environment and a key light, tone-mapped
  unlit,  // base colour as it is: pictures, panels, controls
  text,   // the base colour map is a single8 distance field, 0.5 on the outline and more inside;
          // always blended, and drawn on top of a surface that it lies in
  baked,  // the stage: base colour times the light map, which the second UV set addresses
};

enum class AlphaMode { opaque, mask, blend };
enum class Wrap { repeat, mirror, clamp };

struct TextureMap {
  std::shared_ptr<const Texture> texture;  // may be null
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  bool nearest = false;  // when magnified
  bool second_uvs = false;
  glm::mat3x2 uv_transform{1};  // applied to (u, v, 1)
};

/// Colours are linear, and multiply their maps and the mesh's colours. Maps mean what they do in
/// glTF.
struct Material {
  Shading shading = Shading::lit;
  glm::vec4 base_color{1};
  float metallic = 0;
  float roughness = 0.5F;
  glm::vec3 emissive{0};
  float normal_scale = 1;
  float occlusion_strength = 1;
  float transmission = 0;  // thin glass: what is behind shows through, under full reflections
  AlphaMode alpha_mode = AlphaMode::opaque;
  float alpha_cutoff = 0.5F;
  bool double_sided = false;
  bool decal = false;  // lies in another surface, and is drawn on top of it without flicker

  /// The mesh is a mirror image below y = 0, and is drawn where the eye sees it in the floor.
  bool in_floor = false;
  /// Gives a lit surface the shadows that its piece casts on itself. It leads to the unit cube in
  /// which the key light shines down -Z, and where the light map holds the greatest z of the piece.
  std::optional<glm::mat4> shadow_from_mesh;

  std::optional<glm::vec3> back_color;  // replaces the base colour on the back of a lit surface
  /// The strength of fine lines, dark on a lit surface and light on a baked one, drawn wherever
  /// uvs.x, uvs.y or second_uvs.x passes through a whole number.
  float coordinate_lines = 0;
  float sheen = 0;  // 0 to 1: how much a level, baked surface reflects the environment's panorama

  TextureMap base_color_map;
  TextureMap metallic_roughness_map;
  TextureMap normal_map;
  TextureMap occlusion_map;
  TextureMap emissive_map;
  TextureMap light_map;  // baked: in the encoding of encode_light(); lit: see shadow_from_mesh
  /// The normals of a mesh's finest level, in the mesh's own space and by its first UVs, for the
  /// coarser levels to be lit by. 128 stands for 0, and a texel that is all 0 says nothing.
  TextureMap relief_map;

  /// A translucent sheet that may cross or enclose others. Such sheets are not sorted: at every
  /// pixel the nearest leads, and the rest show faintly through it.
  bool layered = false;

  /// A plane in the mesh's space. Where dot(plane, (point, 1)) > 0 nothing is drawn or picked.
  std::optional<glm::vec4> cut;
  /// Lit by a strong key light and little else. Its light map then has 16 bits, in red and green.
  bool raked = false;
  bool ignores_mesh_colors = false;
  /// Drawn and picked as if it were at `foremost_share` of its distance, so that the piece that it
  /// marks does not hide it. Each eye sees it in its true place.
  bool foremost = false;
};

inline constexpr float foremost_share = 0.55F;  // also in mesh.vert

inline std::shared_ptr<const Material> share(Material material) {
  return std::make_shared<const Material>(std::move(material));
}

}  // namespace vitrine::render
