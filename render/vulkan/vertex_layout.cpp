#include "render/vulkan/vertex_layout.hpp"

#include <cstring>

#include <glm/gtc/type_precision.hpp>

#include "render/vulkan/shader_data.hpp"

namespace vitrine::render::vulkan {
namespace {

std::uint32_t packed_normal(const glm::vec3& normal) {
  const glm::uvec3 steps{glm::clamp(normal, -1.0F, 1.0F) * 511.5F + 512.0F};
  return steps.x | steps.y << 10U | steps.z << 20U;
}

glm::i16vec4 signed_shares(const glm::vec4& value) {
  return glm::ivec4(glm::clamp(value, -1.0F, 1.0F) * 32767.0F + 32768.5F) - 32768;
}

glm::u16vec4 packed_color(const glm::vec4& color) {
  return {glm::clamp(color, 0.0F, 1.0F) * 65535.0F + 0.5F};
}

/// One of a mesh's streams, whether it is packed or not.
template <typename Value>
class VertexStream {
 public:
  VertexStream(const Mesh& mesh, const std::vector<Value>& own, SharedBytes PackedStreams::* packed)
      : bytes_(mesh.packed ? std::as_bytes(((*mesh.packed).*packed).view())
                           : std::as_bytes(std::span(own))) {}

  bool empty() const { return bytes_.empty(); }
  Value operator[](std::size_t vertex) const {
    Value value;
    std::memcpy(&value, &bytes_[vertex * sizeof value], sizeof value);
    return value;
  }

 private:
  std::span<const std::byte> bytes_;
};

struct VertexStreams {
  explicit VertexStreams(const Mesh& mesh)
      : normals(mesh, mesh.normals, &PackedStreams::normals),
        tangents(mesh, mesh.tangents, &PackedStreams::tangents),
        uvs(mesh, mesh.uvs, &PackedStreams::uvs),
        second_uvs(mesh, mesh.second_uvs, &PackedStreams::second_uvs),
        colors(mesh, mesh.colors, &PackedStreams::colors) {}

  VertexStream<glm::vec3> normals;
  VertexStream<glm::vec4> tangents;
  VertexStream<glm::vec2> uvs;
  VertexStream<glm::vec2> second_uvs;
  VertexStream<glm::vec4> colors;
};

// Writes in order and never reads, as memory that is shared with a GPU likes.
class VertexWriter {
 public:
  VertexWriter(const Mesh& mesh, std::byte* out)
      : mesh_(mesh), own_(mesh), next_(mesh.coarser ? *mesh.coarser : mesh), out_(out) {}

  void write_own(std::size_t vertex) {
    put(mesh_.positions[vertex]);
    if (!own_.normals.empty()) {
      put(packed_normal(own_.normals[vertex]));
    }
    if (!own_.tangents.empty()) {
      const glm::vec4 tangent = own_.tangents[vertex];
      own_.normals.empty() ? put(tangent) : put(signed_shares(tangent));
    }
    if (!own_.uvs.empty()) {
      put(own_.uvs[vertex]);
    }
    if (!own_.second_uvs.empty()) {
      put(own_.second_uvs[vertex]);
    }
    if (!own_.colors.empty()) {
      put(packed_color(own_.colors[vertex]));
    }
  }

  void write_successor(std::size_t vertex, float scale) {
    const Successor next = mesh_.successors[vertex];
    const bool moves = next.vertex != Successor::none;
    const glm::vec3 shift =
        moves ? mesh_.coarser->positions[next.vertex] - mesh_.positions[vertex] : glm::vec3(0);
    put(signed_shares({shift / scale, 0}));
    const bool changes = moves && next.place_only == 0;
    const VertexStreams& source = changes ? next_ : own_;
    const std::size_t at = changes ? next.vertex : vertex;
    if (!own_.normals.empty()) {
      put(packed_normal(source.normals[at]));
    }
    if (!own_.uvs.empty()) {
      put(glm::packHalf2x16(source.uvs[at] - own_.uvs[vertex]));
    }
    if (!own_.colors.empty()) {
      put(packed_color(source.colors[at]));
    }
  }

 private:
  template <typename Value>
  void put(const Value& value) {
    std::memcpy(out_, &value, sizeof value);
    out_ += sizeof value;
  }

  const Mesh& mesh_;
  VertexStreams own_;
  VertexStreams next_;
  std::byte* out_;
};

}  // namespace

VertexLayout::VertexLayout(std::uint32_t streams) {
  using enum vk::Format;
  std::uint32_t location = 0;
  // The shader declares every stream. One that the mesh lacks is never used, and reads anything.
  const auto add = [&](std::uint32_t needs, vk::Format format, std::uint32_t bytes) {
    const bool present = (streams & needs) == needs;
    attributes.at(location) = vk::VertexInputAttributeDescription{
        location, 0, present ? format : eR32Sfloat, present ? stride : 0};
    stride += present ? bytes : 0;
    ++location;
  };
  add(0, eR32G32B32Sfloat, 12);
  add(feature::has_normals, eA2B10G10R10UnormPack32, 4);
  // Without normals, the tangents are a chart's limits in an atlas, which must be exact.
  const bool true_tangents = (streams & feature::has_normals) != 0;
  add(feature::has_tangents, true_tangents ? eR16G16B16A16Snorm : eR32G32B32A32Sfloat,
      true_tangents ? 8 : 16);
  add(feature::has_uvs, eR32G32Sfloat, 8);
  add(feature::has_second_uvs, eR32G32Sfloat, 8);
  add(feature::has_colors, eR16G16B16A16Unorm, 8);
  add(feature::has_successors, eR16G16B16A16Snorm, 8);
  add(feature::has_successors | feature::has_normals, eA2B10G10R10UnormPack32, 4);
  add(feature::has_successors | feature::has_uvs, eR16G16Sfloat, 4);
  add(feature::has_successors | feature::has_colors, eR16G16B16A16Unorm, 8);
  for (std::uint32_t offset = 0; offset < sizeof(InstanceData); offset += 16, ++location) {
    attributes.at(location) =
        vk::VertexInputAttributeDescription{location, 1, eR32G32B32A32Sfloat, offset};
  }
}

std::uint32_t streams_of(const Mesh& mesh) {
  const auto bit = [](const auto& stream, std::uint32_t feature) {
    return stream.empty() ? 0 : feature;
  };
  const VertexStreams own(mesh);
  return bit(own.normals, feature::has_normals) | bit(own.tangents, feature::has_tangents) |
         bit(own.uvs, feature::has_uvs) | bit(own.second_uvs, feature::has_second_uvs) |
         bit(own.colors, feature::has_colors) | bit(mesh.successors, feature::has_successors);
}

void pack_vertices(const Mesh& mesh, std::size_t first, std::size_t count, std::byte* out) {
  VertexWriter writer(mesh, out);
  const float scale = shift_scale(mesh);
  for (std::size_t vertex = first; vertex < first + count; ++vertex) {
    writer.write_own(vertex);
    if (!mesh.successors.empty()) {
      writer.write_successor(vertex, scale);
    }
  }
  if (mesh.packed) {
    mesh.packed->normals.page_out();  // which is all of their file
  }
}

}  // namespace vitrine::render::vulkan
