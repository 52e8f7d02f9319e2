#include "exhibits/assets/models/scans/mtl_shading.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace vitrine::exhibits {
namespace {

const MtlMap* first_map(const MtlMaterial& source, std::initializer_list<const char*> keywords) {
  for (const char* keyword : keywords) {
    if (const auto found = source.maps.find(keyword); found != source.maps.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

/// A map that is only the stuff of one of the material's own.
struct SourceMap {
  render::TextureMap map;
  char channel = 0;
};

struct SourceMaps {
  SourceMap opacity;
  SourceMap roughness;
  SourceMap metal;
  SourceMap bump;
  bool glows_by_map = false;
};

class MtlMapRequests {
 public:
  MtlMapRequests(const MtlMaterial& source, ModelBuilder& builder)
      : source_(source), builder_(builder) {}

  /// Returns whether there is such a map.
  bool request(const MtlMap* given, render::PixelFormat format, render::TextureMap& map) {
    if (given == nullptr) {
      return false;
    }
    // An MTL's v runs upward, and a mesh's downward.
    map.uv_transform = {glm::vec2(given->scale.x, 0), glm::vec2(0, given->scale.y),
                        glm::vec2(given->offset.x, 1 - given->scale.y - given->offset.y)};
    map.wrap_u = map.wrap_v = given->clamp ? render::Wrap::clamp : render::Wrap::repeat;
    builder_.request_texture_file(map, given->file, format);
    pass_over(given);
    if (!given->unused_option.empty()) {
      builder_.warn(
          fmt::format("its texture '{}' is shown without the option {}; bake that into the picture",
                      given->file, given->unused_option));
    }
    return true;
  }

  bool request(const MtlMap* given, SourceMap& source) {
    source.channel = given != nullptr ? given->channel : '\0';
    return request(given, render::PixelFormat::linear8, source.map);
  }

  void pass_over(const MtlMap* given) {
    if (given != nullptr) {
      files_.insert(given->file);
    }
  }

  /// Exporters repeat one picture under several keywords, which loses nothing.
  void warn_of_the_rest() const {
    for (const auto& [keyword, map] : source_.maps) {
      if (!files_.contains(map.file)) {
        builder_.warn(
            fmt::format("its texture '{}' is left out, as Vitrine does not draw {}; export it as "
                        "GLB, or delete "
                        "that line of the material file",
                        map.file, keyword));
      }
    }
  }

 private:
  const MtlMaterial& source_;
  ModelBuilder& builder_;
  std::set<std::string> files_;
};

void derive_maps(const SourceMaps& maps, DerivedTextures& derived, render::Material& material) {
  const auto& [opacity, roughness, metal, bump, glows_by_map] = maps;
  if (opacity.map.texture) {
    const auto color = material.base_color_map.texture;
    material.base_color_map = color ? material.base_color_map : opacity.map;
    material.base_color_map.texture =
        derived.with_opacity(color, opacity.map.texture, opacity.channel);
  }
  if (roughness.map.texture || metal.map.texture) {
    material.metallic_roughness_map = roughness.map.texture ? roughness.map : metal.map;
    material.metallic_roughness_map.texture = derived.roughness_and_metal(
        roughness.map.texture, roughness.channel, metal.map.texture, metal.channel);
    material.roughness = roughness.map.texture ? 1 : material.roughness;
    material.metallic = metal.map.texture ? 1 : material.metallic;
  }
  if (bump.map.texture) {
    material.normal_map = bump.map;
    material.normal_map.texture = derived.normals_from_bump(bump.map.texture, bump.channel);
  }
  // A glow that was to come from a missing picture would turn the whole piece white.
  if (!material.emissive_map.texture && glows_by_map) {
    material.emissive = glm::vec3(0);
  }
}

void request_mtl_maps(const MtlMaterial& source, bool by_color_map, render::Material& material,
                      SourceMaps& sources, ModelBuilder& builder) {
  using enum render::PixelFormat;
  MtlMapRequests maps(source, builder);
  const MtlMap* color = mtl_color_map(source);
  maps.pass_over(color);
  maps.request(by_color_map ? color : nullptr, srgb8, material.base_color_map);
  maps.request(first_map(source, {"map_ao"}), linear8, material.occlusion_map);
  if (maps.request(first_map(source, {"map_ke", "map_emissive"}), srgb8, material.emissive_map)) {
    material.emissive = glm::vec3(1);
    sources.glows_by_map = true;
  }
  const MtlMap* normals = first_map(source, {"norm", "map_kn", "map_norm"});
  const MtlMap* bump = first_map(source, {"map_bump", "bump"});
  if (maps.request(normals, linear8, material.normal_map) || maps.request(bump, sources.bump)) {
    material.normal_scale = std::clamp((normals ? normals : bump)->bump_strength, -100.0F, 100.0F);
  }
  maps.request(first_map(source, {"map_pr"}), sources.roughness);
  maps.request(first_map(source, {"map_pm"}), sources.metal);
  if (const MtlMap* opacity = first_map(source, {"map_d", "map_opacity"})) {
    if (material.alpha_mode == render::AlphaMode::opaque) {
      material.alpha_mode = render::AlphaMode::mask;
    }
    // Naming the colour's own picture asks for its alpha.
    if (color == nullptr || color->file != opacity->file || opacity->channel != 0) {
      maps.request(opacity, sources.opacity);
    }
    if (by_color_map && color != nullptr &&
        (color->scale != opacity->scale || color->offset != opacity->offset) &&
        color->file != opacity->file) {
      builder.warn(fmt::format("its texture '{}' is tiled as '{}' is; give both the same -s and -o",
                               opacity->file, color->file));
    }
  }
  maps.warn_of_the_rest();
}

}  // namespace

const MtlMap* mtl_color_map(const MtlMaterial& source) {
  return first_map(source, {"map_kd", "map_ka"});
}

std::shared_ptr<const render::Material> shade_as_mtl(
    const MtlMaterial& source, MtlUse use, const std::shared_ptr<DerivedTextures>& derived,
    ModelBuilder& builder) {
  // Scanners write any grey, even black, beside the colours that they mean to be seen.
  const bool has_colors = use.by_color_map || use.by_own_colors;
  const auto material = builder.keep(plain_scan_material(has_colors));
  if (!has_colors && mtl_color_map(source) == nullptr) {
    material->base_color = {source.diffuse, 1};
  }
  material->emissive = source.emissive;
  material->metallic = source.metallic;
  if (source.shininess > 0 && source.specular != glm::vec3(0) && !use.by_own_colors) {
    material->roughness = std::pow(2 / (source.shininess + 2), 0.25F);
  }
  material->roughness = source.roughness.value_or(material->roughness);
  // Programs disagree on which way "Tr" runs, and nobody means a piece to be invisible.
  if (const float opacity = source.opacity.value_or(1); opacity > 0 && opacity < 1) {
    material->base_color.a = opacity;
    material->alpha_mode = render::AlphaMode::blend;
  }
  if (use.has_uvs) {
    const auto sources = std::make_shared<SourceMaps>();
    request_mtl_maps(source, use.by_color_map, *material, *sources, builder);
    builder.after_textures([=] { derive_maps(*sources, *derived, *material); });
  } else if (!source.maps.empty() && mtl_color_map(source) == nullptr) {
    builder.warn(fmt::format(
        "its texture '{}' is left out where it has no UVs; export it with texture coordinates",
        source.maps.begin()->second.file));
  }
  return material;
}

}  // namespace vitrine::exhibits
