#include "exhibits/assets/models/gltf/gltf_material.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace vitrine::exhibits {
namespace {

using render::PixelFormat;

float within(double value, double low, double high) {
  return static_cast<float>(std::clamp(value, low, high));
}

render::Wrap wrap_of(int mode) {
  return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? render::Wrap::clamp
         : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? render::Wrap::mirror
                                                         : render::Wrap::repeat;
}

glm::mat3x2 uv_transform_of(const tinygltf::Value* transform) {
  const glm::vec2 offset = gltf_vector(transform, "offset", glm::vec4(0));
  const glm::vec2 scale = gltf_vector(transform, "scale", glm::vec4(1));
  const double angle = gltf_number(transform, "rotation", 0);
  const glm::vec2 u_axis(std::cos(angle), -std::sin(angle));  // anticlockwise, with v downward
  return {u_axis * scale.x, glm::vec2(-u_axis.y, u_axis.x) * scale.y, offset};
}

struct MapReader {
  GltfBuffers& buffers;
  ModelBuilder& builder;

  template <typename Info>
  void read(const Info& info, PixelFormat format, render::TextureMap& map) const {
    read(info.index, info.texCoord, gltf_extension(info.extensions, "KHR_texture_transform"),
         format, map);
  }

  void read(int index, int uv_set, const tinygltf::Value* transform, PixelFormat format,
            render::TextureMap& map) const {
    if (index < 0) {
      return;
    }
    try {
      read_texture(index, uv_set, transform, format, map);
    } catch (const BadContent& error) {
      builder.warn(fmt::format("its texture number {} is left out: {}", index, error.what()));
    }
  }

  /// For a texture that an extension has, and that has no counterpart in render::Material.
  void pass_over(const char* extension, const tinygltf::Value* source, const char* key) const {
    if (gltf_member(source, key) != nullptr) {
      builder.warn(fmt::format("it is shown without {}'s {}, which Vitrine does not support",
                               extension, key));
    }
  }

  void read_texture(int index, int uv_set, const tinygltf::Value* transform, PixelFormat format,
                    render::TextureMap& map) const {
    const tinygltf::Model& model = buffers.file().model;
    const tinygltf::Texture& texture = gltf_item(model.textures, index, "texture");
    const int webp = gltf_index(gltf_extension(texture.extensions, "EXT_texture_webp"), "source");
    const double chosen_set = gltf_number(transform, "texCoord", uv_set);
    if (chosen_set > 1) {
      builder.warn("a texture is left out, as it uses a UV set beyond the second");
      return;
    }
    if (webp < 0 && texture.source < 0) {
      builder.warn("a texture is left out, as it has no JPEG, PNG or WebP picture");
      return;
    }
    if (texture.sampler >= 0) {
      const tinygltf::Sampler& sampler = gltf_item(model.samplers, texture.sampler, "sampler");
      map.wrap_u = wrap_of(sampler.wrapS);
      map.wrap_v = wrap_of(sampler.wrapT);
      map.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    map.second_uvs = chosen_set == 1;
    map.uv_transform = uv_transform_of(transform);
    request(webp >= 0 ? webp : texture.source, format, map);
  }

  void request(int index, PixelFormat format, render::TextureMap& map) const {
    const GltfSource& image = gltf_item(buffers.file().images, index, "image");
    const std::string name = "number " + std::to_string(index);
    if (image.uri.empty()) {
      builder.textures().request(
          map, name, format,
          [view = buffers.view(image.buffer_view)] { return Bytes(view.begin(), view.end()); },
          {.number = index});
    } else if (image.uri.starts_with("data:")) {
      builder.textures().request(map, name, format, [&image] { return data_uri_bytes(image.uri); },
                                 {.number = index});
    } else {
      builder.request_texture_file(map, image.uri, format);
    }
  }
};

void read_metallic_roughness(const tinygltf::PbrMetallicRoughness& pbr, const MapReader& maps,
                             render::Material& material) {
  material.base_color = gltf_vector(pbr.baseColorFactor, glm::dvec4(1));
  material.metallic = within(pbr.metallicFactor, 0, 1);
  material.roughness = within(pbr.roughnessFactor, 0, 1);
  maps.read(pbr.baseColorTexture, PixelFormat::srgb8, material.base_color_map);
  if (material.shading == render::Shading::lit) {
    maps.read(pbr.metallicRoughnessTexture, PixelFormat::linear8, material.metallic_roughness_map);
  }
}

// A map of gloss has no counterpart, so a material that has one becomes a satin non-metal.
void approximate_specular_glossiness(const tinygltf::Value* source, const MapReader& maps,
                                     render::Material& material) {
  material.base_color = gltf_vector(source, "diffuseFactor", glm::vec4(1));
  material.roughness = within(1 - gltf_number(source, "glossinessFactor", 1), 0, 1);
  const tinygltf::Value* diffuse = gltf_member(source, "diffuseTexture");
  maps.read(gltf_index(diffuse, "index"), gltf_index(diffuse, "texCoord"),
            gltf_member(gltf_member(diffuse, "extensions"), "KHR_texture_transform"),
            PixelFormat::srgb8, material.base_color_map);
  maps.pass_over("KHR_materials_pbrSpecularGlossiness", source, "specularGlossinessTexture");
  if (gltf_member(source, "specularGlossinessTexture") != nullptr) {
    material.roughness = std::max(material.roughness, 0.55F);
  } else if (diffuse == nullptr) {
    constexpr float non_metal = 0.04F;
    const glm::vec3 specular = gltf_vector(source, "specularFactor", glm::vec4(1));
    const float shine = std::max(glm::length(specular - non_metal), 1e-6F);
    material.metallic = shine / (shine + glm::length(glm::vec3(material.base_color)));
    material.base_color = {glm::mix(glm::vec3(material.base_color), specular, material.metallic),
                           material.base_color.a};
  }
}

void read_lit_properties(const tinygltf::Material& source, const MapReader& maps,
                         render::Material& material) {
  const auto* strength = gltf_extension(source.extensions, "KHR_materials_emissive_strength");
  const auto* glass = gltf_extension(source.extensions, "KHR_materials_transmission");
  material.emissive = glm::clamp(gltf_vector(source.emissiveFactor, glm::dvec4(0)) *
                                     gltf_number(strength, "emissiveStrength", 1),
                                 0.0, 1e4);
  material.transmission = within(gltf_number(glass, "transmissionFactor", 0), 0, 1);
  maps.pass_over("KHR_materials_transmission", glass, "transmissionTexture");
  material.normal_scale = within(source.normalTexture.scale, -100, 100);
  material.occlusion_strength = within(source.occlusionTexture.strength, 0, 1);
  maps.read(source.normalTexture, PixelFormat::linear8, material.normal_map);
  maps.read(source.occlusionTexture, PixelFormat::linear8, material.occlusion_map);
  if (material.emissive != glm::vec3(0)) {
    maps.read(source.emissiveTexture, PixelFormat::srgb8, material.emissive_map);
  }
}

}  // namespace

std::shared_ptr<const render::Material> read_gltf_material(GltfBuffers& buffers, int index,
                                                           ModelBuilder& builder) {
  const tinygltf::Material& source = gltf_item(buffers.file().model.materials, index, "material");
  const MapReader maps{buffers, builder};
  const std::shared_ptr<render::Material> material = builder.keep({});
  material->double_sided = source.doubleSided;
  material->alpha_cutoff = within(source.alphaCutoff, 0, 2);
  material->alpha_mode = source.alphaMode == "MASK"    ? render::AlphaMode::mask
                         : source.alphaMode == "BLEND" ? render::AlphaMode::blend
                                                       : render::AlphaMode::opaque;
  if (source.extensions.contains("KHR_materials_unlit")) {
    material->shading = render::Shading::unlit;
  } else {
    read_lit_properties(source, maps, *material);
  }
  if (const auto* older =
          gltf_extension(source.extensions, "KHR_materials_pbrSpecularGlossiness")) {
    approximate_specular_glossiness(older, maps, *material);
  } else {
    read_metallic_roughness(source.pbrMetallicRoughness, maps, *material);
  }
  material->base_color = glm::clamp(material->base_color, 0.0F, 1.0F);
  return material;
}

}  // namespace vitrine::exhibits
