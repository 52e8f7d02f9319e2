#pragma once

#include <sstream>
#include <type_traits>

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <glm/gtc/quaternion.hpp>

#include "exhibits/cache/disk_cache.hpp"
#include "render/environment.hpp"

// How values are laid down in the disk cache. Only the program that wrote them reads them, so plain
// data goes as its bytes. Members are bound by position, so that one left out does not compile.
namespace vitrine::exhibits {

/// Whether a type goes as its bytes, alone and in vectors.
template <typename Value>
inline constexpr bool is_plain_data = false;
template <int Size, typename Number>
inline constexpr bool is_plain_data<glm::vec<Size, Number>> = true;
template <int Columns, int Rows, typename Number>
inline constexpr bool is_plain_data<glm::mat<Columns, Rows, Number>> = true;
template <>
inline constexpr bool is_plain_data<glm::dquat> = true;
template <>
inline constexpr bool is_plain_data<render::Box> = true;
template <>
inline constexpr bool is_plain_data<render::Successor> = true;

template <typename Value>
concept PlainData = is_plain_data<Value>;

}  // namespace vitrine::exhibits

namespace cereal {

template <typename Archive, vitrine::exhibits::PlainData Value>
void serialize(Archive& archive, Value& value) {
  archive(binary_data(&value, sizeof value));
}

template <vitrine::exhibits::PlainData Value>
void save(BinaryOutputArchive& archive, const std::vector<Value>& values) {
  archive(values.size(), binary_data(values.data(), values.size() * sizeof(Value)));
}

template <vitrine::exhibits::PlainData Value>
void load(BinaryInputArchive& archive, std::vector<Value>& values) {
  std::size_t count = 0;
  archive(count);
  values.resize(count);
  archive(binary_data(values.data(), count * sizeof(Value)));
}

}  // namespace cereal

namespace vitrine::render {

template <typename Archive>
void serialize(Archive& archive, Image& image) {
  auto& [width, height, format, pixels] = image;
  archive(width, height, format, pixels);
}

template <typename Archive>
void serialize(Archive& archive, Texture& texture) {
  auto& [levels, revision] = texture;
  archive(levels, revision);
}

template <typename Archive>
void serialize(Archive& archive, TextureMap& map) {
  auto& [texture, wrap_u, wrap_v, nearest, second_uvs, transform] = map;
  archive(texture, wrap_u, wrap_v, nearest, second_uvs, transform);
}

template <typename Archive>
void serialize(Archive& archive, Material& material) {
  auto& [shading, color, metallic, roughness, emissive, normal_scale, occlusion, transmission,
         alpha_mode, cutoff, double_sided, decal, in_floor, shadow, back, lines, sheen, color_map,
         factor_map, normal_map, occlusion_map, emissive_map, light_map, relief_map, layered, cut,
         raked, ignores_mesh_colors, foremost] = material;
  archive(shading, color, metallic, roughness, emissive, normal_scale, occlusion, transmission,
          alpha_mode, cutoff, double_sided, decal, in_floor, shadow, back, lines, sheen, color_map,
          factor_map, normal_map, occlusion_map, emissive_map, light_map, relief_map,
          layered);  // the rest is set only while a piece is studied
}

template <typename Archive>
void serialize(Archive& archive, Mesh& mesh) {
  auto& [topology, positions, normals, tangents, uvs, second_uvs, colors, indices, bounds, coarser,
         successors, error] = mesh;
  archive(topology, positions, normals, tangents, uvs, second_uvs, colors, indices, bounds, coarser,
          successors, error);
}

template <typename Archive>
void serialize(Archive& archive, Part& part) {
  auto& [mesh, material, transform] = part;
  archive(mesh, material, transform);
}

template <typename Archive>
void serialize(Archive& archive, Environment& environment) {
  auto& [ambient, key_light, panorama, background, backdrop] = environment;
  auto& [diffuse, reflections] = ambient;
  auto& [picture, half_size, height] = panorama;
  archive(diffuse, reflections, key_light, picture, half_size, height, background, backdrop);
}

}  // namespace vitrine::render

namespace vitrine::exhibits {

template <typename... Values>
std::string archived(const Values&... values) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive archive(stream);
  archive(values...);
  return std::move(stream).str();
}

/// The value that the cache holds under `key`, or else the one that `make()` returns. The key must
/// say what kind of value it is, and hold all that the value is made from.
template <typename Make, typename Value = std::invoke_result_t<Make>>
Value cached(DiskCache& cache, const std::string& key, const Make& make) {
  const Digest digest = digest_of_bytes(key);
  if (std::optional<std::string> bytes = cache.read(digest)) {
    std::istringstream stream(*std::move(bytes));
    cereal::BinaryInputArchive archive(stream);
    Value value;
    archive(value);
    return value;
  }
  Value value = make();
  if (cache.is_on()) {
    cache.write(digest, archived(value));
  }
  return value;
}

}  // namespace vitrine::exhibits
