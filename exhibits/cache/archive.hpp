#pragma once

#include <algorithm>
#include <sstream>
#include <type_traits>
#include <utility>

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

/// An entry as a stream, from which a part can also be taken without copying it.
class EntryBuffer final : public std::streambuf {
 public:
  explicit EntryBuffer(render::SharedBytes entry) : entry_(std::move(entry)) {}

  render::SharedBytes take(std::size_t size) {
    if (size > entry_.size() - at_) {
      throw cereal::Exception("an entry of the cache ends too soon");
    }
    return entry_.part(std::exchange(at_, at_ + size), size);
  }

 private:
  std::streamsize xsgetn(char* out, std::streamsize wanted) override {
    const std::size_t size = std::min(static_cast<std::size_t>(wanted), entry_.size() - at_);
    std::copy_n(reinterpret_cast<const char*>(entry_.view().data()) + at_, size, out);
    at_ += size;
    return static_cast<std::streamsize>(size);
  }

  render::SharedBytes entry_;
  std::size_t at_ = 0;
};

/// The SharedBytes that it reads stay parts of the entry.
struct EntryReader final : cereal::BinaryInputArchive {
  EntryReader(std::istream& stream, EntryBuffer& its_buffer)
      : cereal::BinaryInputArchive(stream), buffer(its_buffer) {}

  EntryBuffer& buffer;
};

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

inline void save(cereal::BinaryOutputArchive& archive, const SharedBytes& bytes) {
  archive(bytes.size(), cereal::binary_data(bytes.view().data(), bytes.size()));
}

inline void load(cereal::BinaryInputArchive& archive, SharedBytes& bytes) {
  std::size_t size = 0;
  archive(size);
  bytes =
      size > 0 ? dynamic_cast<exhibits::EntryReader&>(archive).buffer.take(size) : SharedBytes();
}

template <typename Archive>
void serialize(Archive& archive, Image& image) {
  auto& [width, height, format, pixels, packed, coding] = image;
  archive(width, height, format, pixels, packed, coding);
}

template <typename Archive>
void serialize(Archive& archive, OriginalPicture& original) {
  auto& [file, number, side] = original;
  archive(file, number, side);
}

template <typename Archive>
void serialize(Archive& archive, Texture& texture) {
  auto& [levels, revision, original] = texture;
  archive(levels, revision, original);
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
void serialize(Archive& archive, PackedStreams& streams) {
  auto& [normals, tangents, uvs, second_uvs, colors] = streams;
  archive(normals, tangents, uvs, second_uvs, colors);
}

template <typename Archive>
void serialize(Archive& archive, Mesh& mesh) {
  auto& [topology, positions, normals, tangents, uvs, second_uvs, colors, indices, bounds, coarser,
         successors, error, packed] = mesh;
  archive(topology, positions, normals, tangents, uvs, second_uvs, colors, indices, bounds, coarser,
          successors, error, packed);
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

template <typename Value>
std::optional<Value> unarchived(const DiskCache& cache, const Digest& key) {
  const std::optional<render::SharedBytes> entry = cache.map(key);
  if (!entry) {
    return std::nullopt;
  }
  std::optional<Value> value(std::in_place);
  EntryBuffer buffer(*entry);
  std::istream stream(&buffer);
  EntryReader reader(stream, buffer);
  reader(*value);
  entry->page_out();
  return value;
}

/// The value that the cache holds under `key`, or else the one that `make()` returns. The key must
/// say what kind of value it is, and hold all that the value is made from. A new value that
/// `is_packed` is read back, so that its packed bytes are the file's and take no memory.
template <typename Make, typename Value = std::invoke_result_t<Make>>
Value cached(DiskCache& cache, const std::string& key, const Make& make, bool is_packed = false) {
  const Digest digest = digest_of_bytes(key);
  if (std::optional<Value> found = unarchived<Value>(cache, digest)) {
    return *std::move(found);
  }
  Value value = make();
  if (cache.is_on()) {
    cache.write(digest, archived(value));
  }
  std::optional<Value> mapped = is_packed ? unarchived<Value>(cache, digest) : std::nullopt;
  return mapped ? *std::move(mapped) : std::move(value);
}

}  // namespace vitrine::exhibits
