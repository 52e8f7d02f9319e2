#include "exhibits/publish/gltf/materials.hpp"

#include <algorithm>
#include <array>

#include "exhibits/assets/pictures/shrinking.hpp"
#include "exhibits/publish/json_numbers.hpp"

namespace vitrine::exhibits::web_gltf {
namespace {

using nlohmann::json;
using render::Material;

struct MapSlot {
  render::TextureMap Material::* member;
  const char* name;
  const char* standard;  // a JSON pointer, or null
  Fidelity fidelity;
};

constexpr auto map_slots = std::to_array<MapSlot>({
    {&Material::base_color_map, "baseColor", "/pbrMetallicRoughness/baseColorTexture",
     Fidelity::photograph},
    {&Material::metallic_roughness_map, "metallicRoughness",
     "/pbrMetallicRoughness/metallicRoughnessTexture", Fidelity::photograph},
    {&Material::normal_map, "normal", "/normalTexture", Fidelity::normals},
    {&Material::occlusion_map, "occlusion", "/occlusionTexture", Fidelity::photograph},
    {&Material::emissive_map, "emissive", "/emissiveTexture", Fidelity::photograph},
    {&Material::light_map, "light", nullptr, Fidelity::exact},
    {&Material::relief_map, "relief", nullptr, Fidelity::photograph},
});

template <typename Word, typename Value>
Value word_for(Word word, std::initializer_list<Value> words) {
  return std::data(words)[static_cast<std::size_t>(word)];
}

int wrap_code(render::Wrap wrap) {
  return word_for(wrap, {10497, 33648, 33071});
}

// What has its default is left out.
json own_keys(const Material& material) {
  const Material plain;
  json keys{{"shading", word_for(material.shading, {"lit", "unlit", "text", "baked"})}};
  const auto number = [&](const char* name, auto member) {
    if (material.*member != plain.*member) {
      keys[name] = numbers(material.*member);
    }
  };
  number("baseColor", &Material::base_color);
  number("metallic", &Material::metallic);
  number("roughness", &Material::roughness);
  number("emissive", &Material::emissive);
  number("normalScale", &Material::normal_scale);
  number("occlusionStrength", &Material::occlusion_strength);
  number("transmission", &Material::transmission);
  number("alphaCutoff", &Material::alpha_cutoff);
  number("coordinateLines", &Material::coordinate_lines);
  number("sheen", &Material::sheen);
  for (const auto& [name, is_set] : {std::pair("doubleSided", material.double_sided),
                                     {"decal", material.decal},
                                     {"inFloor", material.in_floor}}) {
    if (is_set) {
      keys[name] = true;
    }
  }
  if (material.alpha_mode != render::AlphaMode::opaque) {
    keys["alphaMode"] = material.alpha_mode == render::AlphaMode::mask ? "mask" : "blend";
  }
  if (material.back_color) {
    keys["backColor"] = numbers(*material.back_color);
  }
  if (material.shadow_from_mesh) {
    keys["shadowFromMesh"] = numbers(*material.shadow_from_mesh);
  }
  return keys;
}

json standard_keys(const Material& material) {
  const auto unit = [](auto value) { return numbers(glm::clamp(value, 0.0F, 1.0F)); };
  const bool is_text = material.shading == render::Shading::text;
  const render::AlphaMode alpha = is_text ? render::AlphaMode::mask : material.alpha_mode;
  json keys{{"pbrMetallicRoughness",
             {{"baseColorFactor", unit(material.base_color)},
              {"metallicFactor", unit(material.metallic)},
              {"roughnessFactor", unit(material.roughness)}}},
            {"emissiveFactor", unit(material.emissive)},
            {"alphaMode", word_for(alpha, {"OPAQUE", "MASK", "BLEND"})},
            {"doubleSided", material.double_sided}};
  if (alpha == render::AlphaMode::mask) {
    keys["alphaCutoff"] = unit(material.alpha_cutoff);
  }
  return keys;
}

}  // namespace

std::size_t Materials::add(const Material& material, json extras) {
  json item = standard_keys(material);
  extras.update(own_keys(material));
  for (const MapSlot& slot : map_slots) {
    if (const render::TextureMap& map = material.*slot.member; map.texture) {
      const json& added = extras["maps"][slot.name] = add_map(map, slot.fidelity);
      if (slot.standard != nullptr) {
        item[json::json_pointer(slot.standard)] = {{"index", added["texture"]},
                                                   {"texCoord", map.second_uvs ? 1 : 0}};
      }
    }
  }
  if (material.shading == render::Shading::unlit || material.shading == render::Shading::text) {
    document_.use_extension("KHR_materials_unlit", false);
    item["extensions"]["KHR_materials_unlit"] = json::object();
  }
  item["extras"] = std::move(extras);
  return document_.share("materials", item);
}

json Materials::add_map(const render::TextureMap& map, Fidelity fidelity) {
  constexpr int nearest = 9728;
  constexpr int linear = 9729;
  constexpr int trilinear = 9987;
  // A palette is read a texel at a time.
  constexpr std::size_t largest_palette_bytes = std::size_t{4} * 16 * 16;
  const render::Texture& texture = *map.texture;
  const render::Image& image = texture.levels.front();
  const bool is_exact = map.nearest || image.pixels.size() <= largest_palette_bytes;
  const std::size_t sampler =
      document_.share("samplers", {{"magFilter", map.nearest ? nearest : linear},
                                   {"minFilter", texture.levels.size() > 1 ? trilinear : linear},
                                   {"wrapS", wrap_code(map.wrap_u)},
                                   {"wrapT", wrap_code(map.wrap_v)}});
  const std::size_t source = add_image(texture, is_exact ? Fidelity::exact : fidelity);
  document_.use_extension("EXT_texture_webp", true);
  json added{
      {"texture",
       document_.share("textures", {{"sampler", sampler},
                                    {"extensions", {{"EXT_texture_webp", {{"source", source}}}}}})},
      {"srgb", image.format == render::PixelFormat::srgb8}};
  if (map.second_uvs) {
    added["secondUvs"] = true;
  }
  if (map.uv_transform != glm::mat3x2(1)) {
    added["transform"] = numbers(map.uv_transform);
  }
  return added;
}

std::size_t Materials::add_image(const render::Texture& texture, Fidelity fidelity) {
  if (const auto known = images_.find(&texture); known != images_.end()) {
    return known->second;
  }
  const render::Image* image = texture.levels.data();
  render::Image capped;
  if (image->format == render::PixelFormat::srgb8 &&
      std::max(image->width, image->height) > max_pixels_) {
    capped = shrunk_to(*image, size_within({image->width, image->height}, max_pixels_));
    image = &capped;
  }
  const std::size_t texels = static_cast<std::size_t>(image->width) * image->height;
  texture_bytes_ += texture.levels.size() > 1 ? texels * 16 / 3 : texels * 4;
  // A small one is not worth a request, and a larger one may serve several files.
  constexpr std::size_t most_embedded = std::size_t{160} * 160;
  return images_[&texture] = document_.add(
             "images",
             texels <= most_embedded
                 ? json{{"bufferView", document_.add_bytes(encode_webp(*image, fidelity))},
                        {"mimeType", "image/webp"}}
                 : json{{"uri", add_picture(folder_, *image, fidelity)}});
}

}  // namespace vitrine::exhibits::web_gltf
